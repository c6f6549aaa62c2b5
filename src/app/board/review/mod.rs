//! A review as it fills in, and the ways to move through it.

mod branch;
mod keys;
mod words;

use super::OpenBoard;
use super::activity::{Activity, BoardEvent, Follows, Next, Scope, Visibility};
use crate::app::context::{Context, Job};
use crate::app::screens::Setup;
use crate::coach::{Audience, Mistake, Review, ReviewUpdate, Turn};
use crate::coach_task::{CoachAnswer, CoachTask};
use crate::config::Action;
use crate::game::{Game, NodeId};
use crate::learn::{ProgressEntry, Puzzle, Takeaway};
use crate::rules::Side;
use crate::session::{Session, Travel};
use crate::text::Lang;
use crate::view::layout::GameLayout;
use crate::view::{BoardPage, Env, ReviewPanel, Scene, TopPanel};

pub(crate) struct Reviewer {
    pub review: Review,
    /// The coach's work on it, until it is complete.
    job: Option<Job>,
    /// The summary is shown for as long as the view stays on this node, where the review was opened.
    summary_at: Option<NodeId>,
    /// Whose slips the keys step through, and how much there is to work on.
    audience: Audience,
    /// Whether any move is judged for the first time.
    is_new: bool,
}

impl Activity for Reviewer {
    fn scope(&self, _: &OpenBoard) -> Scope {
        Scope {
            follows: Follows::MainLine,
            gives_help: true,
            ..Scope::NOTHING
        }
    }

    fn is_opened_by(&self, action: Action) -> bool {
        action == Action::Review
    }

    fn react(&mut self, event: BoardEvent, board: &mut OpenBoard, cx: &mut Context) -> Next {
        match event {
            BoardEvent::Coach(id, answer) => {
                self.take_coach_answer(id, answer, &mut board.session, cx)
            }
            BoardEvent::Changed(Visibility::Full | Visibility::BehindOverlay) => {
                self.leave_summary_if_moved(board.game())
            }
            _ => {}
        }
        Next::Stay
    }

    fn layout(&self, board: &OpenBoard, cx: &Context) -> GameLayout {
        board.cursor.layout(&cx.env).for_review()
    }

    fn page<'a>(&'a self, board: &'a OpenBoard, cx: &'a Context) -> BoardPage<'a> {
        let env = &cx.env;
        let game = board.game();
        let layout = self.layout(board, cx);
        let panel = ReviewPanel {
            review: &self.review,
            current_turn: self.current_turn(game),
        };

        BoardPage {
            top: TopPanel::Review(panel),
            note: Some(self.note(game, env).under_message(cx.out.message.as_ref())),
            bottom: board.moves_panel(self.scope(board), Some(&self.review), &layout, env.lang),
            ..board.bare_page(Scene::unmarked(game.position()), layout, env)
        }
    }

    /// A review exports the game with its reasons and its better lines.
    fn game_to_export(&self, board: &OpenBoard, env: &Env) -> Game {
        let game = board.game();
        env.narrator(game.variant()).annotated(game, &self.review)
    }

    fn branch_form(&self, board: &OpenBoard, env: &Env) -> Option<Setup> {
        self.form_for_new_game(&board.session, env)
    }
}

impl Reviewer {
    /// Why the game cannot be reviewed, if it cannot.
    pub(super) fn check(game: &Game, lang: Lang) -> Result<(), String> {
        if game.tree().ply(game.main_end()) == 0 {
            return Err(lang.review_no_moves().to_owned());
        }
        Ok(())
    }

    /// Opens on the main line, as near to the move in view as that comes.
    pub(super) fn open(board: &mut OpenBoard, cx: &mut Context) -> Box<dyn Activity> {
        let session = &mut board.session;
        let game = session.game();
        let tree = game.tree();
        let end = game.main_end();
        let fork = tree
            .ancestors(game.cursor())
            .find(|&node| tree.leads_to(node, end));
        let last_node = tree.end_of_line(end);

        // Going to its last node first puts the view on the main line, which stepping then follows.
        session.look(Travel::ToNode(last_node));
        session.look(Travel::ToNode(fork.unwrap_or(end)));

        let review = Review::of(session.game());
        let mut job = None;
        if !review.is_complete() {
            job = Some(Job::start(CoachTask::Review(review.clone()), &mut cx.out));
        }
        let summary_at = Some(session.game().cursor());
        Box::new(Reviewer {
            review,
            job,
            summary_at,
            audience: cx.env.audience(session.game().variant().kind()),
            is_new: false,
        })
    }

    fn take_coach_answer(
        &mut self,
        id: u64,
        answer: &CoachAnswer,
        session: &mut Session,
        cx: &mut Context,
    ) {
        if !Job::is_answered_by(self.job.as_ref(), id) {
            return;
        }
        let CoachAnswer::Review(update) = answer else {
            return;
        };
        self.review.enter(update);
        if let ReviewUpdate::Assessed(node, assessment) = update {
            let saved = session.game().tree().notes(*node).assessment.as_deref();
            self.is_new |= saved.is_none();
            if saved != Some(assessment) {
                session.assess(*node, assessment.clone());
            }
        }

        if !self.review.is_complete() {
            return;
        }
        self.job = None;

        // Other people's games give no puzzles, and a saved review has given its own already.
        if self.is_new && !session.is_study() {
            let people: Vec<Side> = session.game().human_sides().collect();
            for puzzle in Puzzle::all_in_review(&self.review, &people) {
                cx.record(ProgressEntry::Missed(puzzle));
            }
        }
    }

    fn leave_summary_if_moved(&mut self, game: &Game) {
        if self.summary_at != Some(game.cursor()) {
            self.summary_at = None;
        }
    }

    /// What the player should work on. It is empty until the review is complete.
    fn takeaways(&self, game: &Game) -> Vec<Takeaway> {
        if !self.review.is_complete() {
            return Vec::new();
        }
        Takeaway::all_in_review(&self.review, &Review::own_sides(game), self.audience)
    }

    /// The index of the last move on the board.
    pub fn current_turn(&self, game: &Game) -> Option<usize> {
        let turns = self.review.turns();
        turns
            .iter()
            .rposition(|turn| game.tree().ply(turn.node) <= game.ply())
    }

    /// The index of the move that the note is about. There is none while the summary is shown.
    fn commented_turn(&self, game: &Game) -> Option<usize> {
        if self.summary_at.is_some() {
            return None;
        }
        self.current_turn(game)
    }

    /// The move that "Show me" is about: the one in view, or from the summary the turning point.
    fn turn_to_show(&self, game: &Game) -> Option<&Turn> {
        let index = self.commented_turn(game).or(self.review.turning_point())?;
        self.review.turns().get(index)
    }

    /// The index of the player's first slip after the one on the board.
    fn next_slip(&self, game: &Game) -> Option<usize> {
        let first = self.current_turn(game).map_or(0, |current| current + 1);
        (first..self.review.turns().len()).find(|&index| self.is_own_slip(index, game))
    }

    /// The index of the player's last slip before the one on the board. From the summary, the move
    /// on the board has not been seen yet, and counts too.
    fn previous_slip(&self, game: &Game) -> Option<usize> {
        let current = self.current_turn(game)?;
        let end = if self.summary_at.is_some() {
            current + 1
        } else {
            current
        };
        (0..end).rfind(|&index| self.is_own_slip(index, game))
    }

    /// Whether this move is one of the player's moments, or goes with a choice of the opening rule
    /// at which the player slipped.
    fn is_own_slip(&self, index: usize, game: &Game) -> bool {
        let own_sides = Review::own_sides(game);
        let moments = self.review.moments(&own_sides, self.audience);
        let mut decisions = self.review.decisions_at(index);
        moments.contains(&index)
            || decisions
                .any(|decision| decision.is_slip() && own_sides.contains(&decision.side_in(game)))
    }

    fn check_retry(&self, game: &Game, lang: Lang) -> Result<(), String> {
        if !self.review.is_graded() {
            return Err(lang.review_not_done().to_owned());
        }
        if self.mistakes_to_retry(game).is_empty() {
            return Err(lang.nothing_to_retry().to_owned());
        }
        Ok(())
    }

    /// The player's mistakes. The slip on the board comes first, whoever made it.
    fn mistakes_to_retry(&self, game: &Game) -> Vec<Mistake> {
        let mut turns = self.review.mistakes(&Review::own_sides(game));
        if let Some(index) = self.commented_turn(game) {
            let shown = &self.review.turns()[index];
            if shown.is_slip() {
                turns.retain(|turn| turn.node != shown.node);
                turns.insert(0, shown);
            }
        }
        turns.into_iter().filter_map(Turn::as_mistake).collect()
    }
}
