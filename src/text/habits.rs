//! The one habit that a beginner takes away from a game.

use super::Lang;
use crate::coach::IdeaId;

impl Lang {
    /// What to do at every move, in order to make fewer slips that are about this idea.
    pub fn habit(self, id: IdeaId) -> &'static str {
        match id {
            IdeaId::Line | IdeaId::Four => self.habit_lines(),
            IdeaId::OpenFour => self.habit_own_three(),
            IdeaId::OpenThree => self.habit_threes(),
            IdeaId::Block => self.habit_block(),
            IdeaId::Fork | IdeaId::FourThree | IdeaId::DoubleThree => self.habit_crossings(),
            IdeaId::Fours => self.habit_fours(),
            IdeaId::Threats | IdeaId::SetUp | IdeaId::OpenTwo => self.habit_twos(),
            IdeaId::Counter => self.habit_counter(),
            IdeaId::Initiative => self.habit_save_threats(),
            IdeaId::Foul | IdeaId::FoulTrap => self.habit_fouls(),

            IdeaId::Corner | IdeaId::Stable | IdeaId::Diagonal => self.habit_corners(),
            IdeaId::XSquare | IdeaId::CSquare => self.habit_beside_corners(),
            IdeaId::Frontier | IdeaId::Quiet => self.habit_inside(),
            IdeaId::Mobility | IdeaId::Access | IdeaId::Tempo => self.habit_replies(),
            IdeaId::Wedge | IdeaId::UnbalancedEdge => self.habit_edges(),
            IdeaId::Parity | IdeaId::Swindle | IdeaId::Pass => self.habit_last_move(),
            IdeaId::WipeOut => self.habit_keep_discs(),
            IdeaId::Count => self.habit_count(),
        }
    }
}
