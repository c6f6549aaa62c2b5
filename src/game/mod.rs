//! One game as played: its start, its tree of moves, the players, the clocks and the result.

mod clock;
mod finish;
mod player;
mod settings;
mod swap2;
#[cfg(test)]
mod tests;
mod tree;

pub(crate) use clock::{Clocks, TimeControl, think_time};
pub(crate) use finish::{Ending, Finish};
pub(crate) use player::{Player, Who};
pub(crate) use settings::{GameSettings, Start};
pub(crate) use swap2::{Choice, Swap2};
pub(crate) use tree::{Assessment, NodeId, Notes, Tree};

use crate::rules::{Illegal, Move, Pair, Position, Variant};

/// What a record says about a game besides its moves. Any of it may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Info {
    pub title: String,
    pub event: String,
    pub date: String,
}

/// A game, and the place in it that is being looked at.
///
/// A forced pass is played at once, so the cursor never rests where the side to move has no move.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    start: Position,
    tree: Tree,
    cursor: NodeId,
    /// The end of the line that the cursor is on, which stepping forward follows.
    tip: NodeId,
    position: Position,
    /// By the colour that each plays now; Swap2 may exchange them.
    pub players: Pair<Player>,
    pub info: Info,
    pub clocks: Option<Clocks>,
    pub swap2: Option<Swap2>,
    /// Whether a player took a move back or asked the coach, which keeps the game unrated.
    pub assisted: bool,
}

/// A place in a game to come back to without playing its moves again.
pub(crate) struct Bookmark(NodeId, Position);

impl Game {
    pub fn new(start: Position, players: Pair<Player>) -> Self {
        let mut game = Game {
            position: start.clone(),
            start,
            tree: Tree::new(),
            cursor: Tree::ROOT,
            tip: Tree::ROOT,
            players,
            info: Info::default(),
            clocks: None,
            swap2: None,
            assisted: false,
        };
        game.pass_if_forced();
        game
    }

    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position at the cursor.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The same, except that a position that was set up keeps its side even if that must pass.
    pub fn position_as_set_up(&self) -> &Position {
        if self.start().must_pass() && self.position().board() == self.start().board() {
            return self.start();
        }
        self.position()
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn cursor(&self) -> NodeId {
        self.cursor
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.tree.notes_mut(node)
    }

    /// The nodes after the root on the line that the cursor is on, to its end.
    pub fn line(&self) -> Vec<NodeId> {
        self.tree.path(self.tip)
    }

    /// The last node of the main line.
    pub fn main_end(&self) -> NodeId {
        self.tree.end_of_line(Tree::ROOT)
    }

    /// The last node of the line that the cursor is on.
    pub fn tip(&self) -> NodeId {
        self.tip
    }

    /// The next alternative to the latest move that has any.
    pub fn next_variation(&self) -> Option<NodeId> {
        let ahead = self.line().get(self.ply()).copied();
        self.tree.ancestors(self.cursor).chain(ahead).find_map(|node| self.tree.next_sibling(node))
    }

    pub fn is_at_tip(&self) -> bool {
        self.cursor == self.tip
    }

    pub fn position_at(&self, node: NodeId) -> Position {
        let mut position = self.start.clone();
        for mv in self.tree.moves_to(node) {
            let replayed = position.play_recorded(mv);
            debug_assert!(replayed.is_ok(), "only accepted moves enter the tree");
        }
        position
    }

    /// The moves as far as this node, counted as people count them: without passes.
    pub fn placed(&self, node: NodeId) -> usize {
        self.tree.moves_to(node).into_iter().filter_map(Move::point).count()
    }

    /// A game of its own, with the same players, fresh clocks, and the moves as far as this node.
    pub fn branch(&self, node: NodeId) -> Game {
        let mut branch = Game::new(self.start.clone(), self.players.clone());
        (branch.clocks, branch.assisted) = (self.clocks.map(|clocks| clocks.control.into()), true);
        for mv in self.tree.moves_to(node) {
            let replayed = branch.record(mv);
            debug_assert!(replayed.is_ok(), "only accepted moves enter the tree");
        }
        branch
    }

    /// How the game stands at the cursor, if it is over there.
    pub fn finish(&self) -> Option<Finish> {
        Finish::of(&self.position, self.tree.notes(self.cursor))
    }

    /// How the main line ends, if it does.
    pub fn result(&self) -> Option<Finish> {
        let end = self.main_end();
        if end == self.cursor {
            return self.finish();
        }
        Finish::of(&self.position_at(end), self.tree.notes(end))
    }

    /// Plays a move and makes its line the main one. What followed before stays as a variation.
    pub fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        self.explore(mv)?;
        self.promote();
        Ok(())
    }

    /// Plays a move and leaves the main line as it is.
    pub fn explore(&mut self, mv: Move) -> Result<(), Illegal> {
        if self.finish().is_some() {
            return Err(Illegal::GameOver);
        }
        self.position.play(mv)?;
        self.descend(mv);
        Ok(())
    }

    /// Plays a move from a record or another engine, as [`Position::play_recorded`] does, and
    /// leaves the main line as it is.
    pub fn record(&mut self, mv: Move) -> Result<(), Illegal> {
        if !self.implies(mv) {
            self.position.play_recorded(mv)?;
            self.descend(mv);
        }
        Ok(())
    }

    /// Whether this is a written pass that the rules have already made, or one after the end.
    pub fn implies(&self, mv: Move) -> bool {
        let passed = self.position.last_move() == Some(Move::Pass);
        mv == Move::Pass
            && self.position.discs().is_some()
            && (passed || self.position.outcome().is_some())
    }

    /// Makes the cursor's line the main one.
    pub fn promote(&mut self) {
        self.tree.promote(self.cursor);
    }

    /// Ends the game at the cursor by something other than a move, or with `None` reopens it.
    pub fn declare(&mut self, ending: Option<Ending>) {
        self.tree.notes_mut(self.cursor).ending = ending;
        if ending.is_some() || self.is_at_tip() {
            self.tip = self.tree.end_of_line(self.cursor);
        }
    }

    /// Moves the cursor, staying on the same line if the node lies on it.
    pub fn go_to(&mut self, node: NodeId) {
        if !self.tree.leads_to(node, self.tip) {
            self.tip = self.tree.end_of_line(node);
        }
        self.cursor = node;
        self.position = self.position_at(node);
        self.pass_if_forced();
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark(self.cursor, self.position.clone())
    }

    /// Moves the cursor to a bookmark of this game, and onto the first line from there.
    pub fn return_to(&mut self, Bookmark(node, position): Bookmark) {
        (self.cursor, self.position, self.tip) = (node, position, self.tree.end_of_line(node));
    }

    /// Steps back over one move, and the forced pass after it. False at the start.
    pub fn back(&mut self) -> bool {
        let mut ancestors = self.tree.ancestors(self.cursor).skip(1);
        let target = ancestors.find(|&node| !self.position_at(node).must_pass());
        drop(ancestors);
        target.inspect(|&node| self.go_to(node)).is_some()
    }

    /// Steps forward along the line. False at its end.
    pub fn forward(&mut self) -> bool {
        let next = self.line().get(self.tree.ply(self.cursor)).copied();
        next.inspect(|&node| self.go_to(node)).is_some()
    }

    fn descend(&mut self, mv: Move) {
        self.cursor = self.tree.child_with(self.cursor, mv);
        if !self.tree.leads_to(self.cursor, self.tip) {
            self.tip = self.tree.end_of_line(self.cursor);
        }
        self.pass_if_forced();
    }

    fn pass_if_forced(&mut self) {
        if self.position.must_pass() && self.position.play(Move::Pass).is_ok() {
            self.descend(Move::Pass);
        }
    }
}
