//! What the app does with the disk's replies.

use super::context::{DiskJob, DiskReply, Export, Opened};
use super::controls::News;
use super::overlays::Dialog;
use super::{App, exporting};
use crate::text::{Describe, clean};
use crate::view::{DialogKind, Tone};

impl App {
    pub(super) fn take_reply(&mut self, reply: DiskReply) {
        let cx = &mut self.cx;
        let layers = &mut self.layers;
        let lang = cx.env.lang;

        match reply {
            DiskReply::Saved(saved) => {
                cx.out.save_warning = saved.err().map(|why| why.describe(lang))
            }
            DiskReply::Flushed(flushed) => {
                let unsaved = flushed.as_ref().err();
                cx.out.save_warning = unsaved.map(|unsaved| unsaved.why.describe(lang));
                self.take_flushed(flushed);
            }
            DiskReply::Loaded(loaded) => {
                self.take_loaded(*loaded);
                self.release_held_keys();
            }
            DiskReply::Latest(latest) => layers.take_latest(latest, &mut cx.recent),
            DiskReply::Unsettled(ids) => {
                for id in ids {
                    cx.out.disk(DiskJob::LoadUnsettled(id, cx.ids.new_key()));
                }
            }
            DiskReply::UnsettledLoaded(key, game, held) => {
                self.resume_in_background(key, *game, *held)
            }

            DiskReply::Previewed(id, game) => layers.top_mut().react(News::Preview(id, game), cx),
            DiskReply::Listed {
                listing,
                latest_unfinished,
            } => {
                cx.recent.resumable = latest_unfinished;
                cx.recent.resumable_game = None;
                layers.top_mut().react(News::Listing(listing), cx);
            }
            DiskReply::Deleted(keys) => {
                layers.forget_deleted(&keys);
                cx.out.disk(DiskJob::List);
            }
            DiskReply::Folder(folder) => layers.top_mut().react(News::Folder(folder), cx),
            DiskReply::Opened(opened) => self.open_file(opened),
            DiskReply::Checked(collection, games) => {
                layers.tell_all(|| News::Checked(&collection, &games), cx)
            }

            DiskReply::ReadForExport(game) => {
                layers.open_overlay(exporting::ask_where(Export::One(game), lang));
                self.release_held_keys();
            }
            DiskReply::Exported(path, written) => {
                layers.open_overlay(exporting::notice_of_export(
                    &path,
                    lang.write_warnings(&written),
                    lang,
                ));
            }
            DiskReply::Painted(path, warning) => {
                layers.open_overlay(exporting::notice_of_export(
                    &path,
                    Vec::from_iter(warning),
                    lang,
                ));
            }
            DiskReply::Merged(merged) => {
                layers.open_overlay(exporting::offer_merged(*merged, lang))
            }
            DiskReply::Working { done, total } if done < total => {
                cx.out.say(Tone::Plain, lang.games_done(done, total))
            }
            DiskReply::Working { .. } => cx.out.clear_message(),
            DiskReply::Exists(file) => {
                let shown = layers.shown_board().map(|screen| &screen.board);
                let question = exporting::ask_to_replace(*file, shown, lang);
                layers.open_overlay(question);
            }
            DiskReply::Replaced(opened) => self.take_replaced(&opened),

            DiskReply::Indexing(count) => cx.database.note_games_read(count),
            DiskReply::Indexed {
                scope,
                index,
                unreadable,
            } => {
                cx.database.take_index(scope, index);
                if let Some(first) = unreadable.first() {
                    cx.out.say(Tone::Warning, first.describe(lang));
                }
            }
            DiskReply::Progress(progress) => {
                cx.set_progress(*progress);
                layers.top_mut().react(News::ProgressRead, cx);
            }
            DiskReply::SettingNotSaved(why) => cx
                .out
                .say(Tone::Warning, lang.setting_not_saved(why.describe(lang))),
            DiskReply::Failed(why) => self.notify_of_failure(why.describe(lang)),
        }
    }

    /// Points the study in front and the lists at the file as it is now that a game was replaced.
    fn take_replaced(&mut self, opened: &Opened) {
        let cx = &mut self.cx;
        if let Some(screen) = self.layers.front_board_mut() {
            screen.board.follow_replaced_file(opened, &mut cx.out);
        }
        cx.database.mark_collections_stale();
        self.layers.tell_all(|| News::Replaced(opened), cx);

        let message = cx.env.lang.exported(clean(opened.path.to_string_lossy()));
        cx.out.say(Tone::Good, message);
    }

    pub(super) fn notify_of_failure(&mut self, why: String) {
        // Keys that were typed ahead for a board would only close the notice.
        self.keyboard.held_keys = None;

        let lang = self.cx.env.lang;
        let notice = Dialog::notice(lang.did_not_work(), why, lang);
        self.layers
            .open_overlay(notice.of_kind(DialogKind::Failure));
    }
}
