//! A sentence for each idea that the coach can state about a move.
//!
//! Throughout this file, `mv` is the name of that move, `reply` is the opponent's answer to it, and
//! `best` is the move that should have been played. A player's name is never the subject of a verb
//! that would have to agree with it, since the name may be "you".

use super::Narrator;
use crate::coach::{Attack, CaughtFoul, Counts, Crossing, Idea, Tactic, Threat};
use crate::rules::{Point, Side};

/// The move that a sentence is about, and the one that it is compared with.
pub(super) struct Subjects {
    pub mv: String,
    /// The side that makes the move.
    pub side: Side,
    /// The best move's name, or words that stand for it where it may not be told.
    pub best: String,
    /// The first move of the attack that the reason is about, if it is about one.
    pub attack_start: Option<Point>,
}

impl Narrator {
    /// The sentence that states this idea about a move.
    pub(super) fn idea_sentence(&self, subjects: &Subjects, idea: Idea) -> String {
        let lang = self.lang;
        let mv = &subjects.mv;
        let side = subjects.side;
        let name = |point| self.point_name(point);
        let mover = self.person(side);
        let opponent = self.person(side.opponent());
        let own = |tactic| self.tactic(tactic, side);
        let theirs = |tactic| self.tactic(tactic, side.opponent());
        let their_way = |way| self.way_to_corner(way, side.opponent());

        match idea {
            Idea::Does(tactic) => lang.move_does(mv, own(tactic)),
            Idea::Allows(reply, Tactic::Wins(Attack::Line)) => {
                lang.allows_win(mv, opponent, name(reply))
            }
            Idea::Allows(corner, Tactic::TakesCorner) => {
                lang.gives_corner(mv, opponent, name(corner))
            }
            Idea::Allows(reply, tactic) => {
                lang.move_allows(mv, opponent, name(reply), theirs(tactic))
            }
            Idea::Misses(best, Tactic::Wins(Attack::Line)) => lang.misses_win(mv, name(best)),
            Idea::Misses(corner, Tactic::TakesCorner) => lang.misses_corner(mv, name(corner)),
            Idea::Misses(best, tactic @ Tactic::Wins(_)) => {
                lang.misses_forced_win(mv, name(best), own(tactic))
            }
            Idea::Misses(best, tactic) => lang.move_misses(mv, name(best), own(tactic)),
            Idea::Overlooks(tactic) => lang.move_overlooks(mv, own(tactic)),
            Idea::Lasting(comparison) => self.comparison_sentence(comparison, subjects),

            // These are about a move in a k-in-a-row game.
            Idea::Foul(foul) => lang.is_foul(mv, lang.foul_name(foul)),
            Idea::Ignores(reply, Attack::Line) if self.has_fours() => {
                lang.leaves_four(mv, opponent, name(reply))
            }
            Idea::Ignores(reply, Attack::Line) => lang.leaves_line(mv, opponent, name(reply)),
            Idea::Ignores(reply, Attack::OpenFour) => lang.leaves_three(mv, name(reply)),
            Idea::Ignores(reply, attack) => {
                lang.leaves_threat(mv, opponent, name(reply), theirs(Tactic::Wins(attack)))
            }
            Idea::WrongBlock(reply, tactic) => {
                lang.wrong_block(mv, opponent, name(reply), theirs(tactic))
            }
            Idea::ForcesReply(reply, tactic) => {
                lang.forces_reply(mv, opponent, name(reply), theirs(tactic))
            }
            Idea::InvitesCounter(reply, Threat::Four) => {
                lang.invites_counter_four(mv, opponent, name(reply))
            }
            Idea::InvitesCounter(reply, _) => lang.invites_counter_three(mv, opponent, name(reply)),
            Idea::Wastes(reply, Threat::Four) if self.has_fours() => {
                lang.wastes_four(mv, name(reply))
            }
            Idea::Wastes(reply, Threat::Four) => lang.wastes_threat(mv, name(reply)),
            Idea::Wastes(reply, _) => lang.wastes_three(mv, name(reply)),
            Idea::Remote => lang.is_remote(mv),
            Idea::AttackRemains(start) => lang.attack_remains(opponent, name(start)),
            Idea::Catches(CaughtFoul { point, foul }) => {
                lang.catches_foul(name(point), lang.foul_name(foul))
            }

            Idea::KeyPoint(Crossing {
                point,
                rows: [one, other],
            }) => {
                let one = self.row_name(one);
                let other = self.row_name(other);
                if subjects.attack_start == Some(point) {
                    lang.key_point(name(point), one, other)
                } else {
                    lang.later_key_point(name(point), one, other)
                }
            }

            // These are about a move in Reversi.
            Idea::Opens(reply, tactic) => {
                lang.opens_square(mv, opponent, name(reply), theirs(tactic))
            }
            Idea::XSquare(corner) => lang.is_x_square(mv, opponent, name(corner)),
            Idea::CSquare(corner, way) => {
                lang.is_c_square(mv, opponent, name(corner), their_way(way))
            }
            Idea::LosesCorner(corner, way) => {
                lang.loses_corner(mv, opponent, name(corner), their_way(way))
            }
            Idea::ConcedesSquare(best) => lang.concedes_square(mv, opponent, name(best)),
            Idea::LosesAccess(best) => lang.loses_access(mv, name(best), mover),
            Idea::PassesUpCorner { corner, reply } => {
                lang.passes_up_corner(mv, name(corner), name(reply), mover)
            }
            Idea::OpensSquares(squares) => {
                lang.opens_squares(mv, self.square_names(squares), opponent, &subjects.best)
            }
            Idea::SpoilsMoves(squares) => lang.spoils_moves(mv, mover, self.square_names(squares)),
            Idea::OpensReply { reply, flip } => match flip {
                Some(flip) => lang.flip_opens_reply(mv, name(flip), opponent, name(reply)),
                None => lang.opens_reply(mv, opponent, name(reply)),
            },
            Idea::LeavesReply { reply, best } => {
                lang.leaves_reply(mv, opponent, name(reply), name(best))
            }
            Idea::LosesEdgeFight { edge, last } => {
                lang.loses_edge_fight(mv, opponent, self.whole_row_name(edge), name(last), mover)
            }
            Idea::LosesRow(lost) => self.lost_row_sentence(lost, subjects),
            Idea::LosesParity(squares) => lang.loses_parity(mv, squares, opponent),
            Idea::SpendsTempo => lang.spends_tempo(mv, mover),
            Idea::BuildsWall(Counts { played, .. }) if self.is_for_beginner() => {
                lang.builds_wall_plainly(mv, played)
            }
            Idea::BuildsWall(Counts { played, best }) => {
                lang.builds_wall(mv, played, best, &subjects.best)
            }
            Idea::GivesMobility(Counts { played, best }) => {
                lang.gives_mobility(mv, opponent, played, &subjects.best, best)
            }
            Idea::LosesMobility(Counts { played: 0, best }) => {
                lang.loses_all_mobility(mv, mover, best)
            }
            Idea::LosesMobility(Counts { played, best }) => {
                lang.loses_mobility(mv, mover, played, best)
            }
        }
    }
}
