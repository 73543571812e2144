use std::ops::ControlFlow;

use serde::Serialize;

use super::{
    Deduction, Findings, als, avoidable, bug, chains, coloring, fish, forcing, intersections, rectangles, sets,
    singles, sue_de_coq, two_links, wings,
};
use crate::grid::Board;

type Finder = fn(&Board, &mut Findings) -> ControlFlow<()>;

macro_rules! strategies {
    ($($(#[$doc:meta])* $name:ident => $finder:expr,)*) => {
        /// A way that people reason, ordered simplest first. Later releases may add members and reorder them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
        #[serde(rename_all = "SCREAMING_SNAKE_CASE")]
        #[non_exhaustive]
        pub enum Strategy {
            $($(#[$doc])* $name,)*
        }

        impl Strategy {
            /// Every strategy, simplest first.
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }

        const FINDERS: &[Finder] = &[$($finder),*];
    };
}

strategies! {
    /// The only place for a digit in a unit.
    HiddenSingle => singles::hidden,
    /// The only digit for a cell.
    ObviousSingle => singles::obvious,
    /// A digit's two places in a box lie on one line.
    PointingPair => intersections::pointing_pair,
    /// A digit's three places in a box lie on one line.
    PointingTriplet => intersections::pointing_triplet,
    /// A digit's places on a line lie in one box.
    BoxLineReduction => intersections::box_line_reduction,
    /// Two cells of a unit share two digits.
    ObviousPair => sets::obvious::<2>,
    /// Two digits of a unit share two cells.
    HiddenPair => sets::hidden::<2>,
    /// Three cells of a unit share three digits.
    ObviousTriplet => sets::obvious::<3>,
    /// Three digits of a unit share three cells.
    HiddenTriplet => sets::hidden::<3>,
    /// A digit's places on two lines lie on two crossing lines.
    XWing => fish::plain::<2>,
    /// The same with three lines.
    Swordfish => fish::plain::<3>,
    /// Two parallel strong links with one end on a common line.
    Skyscraper => two_links::skyscraper,
    /// A row's and a column's strong link meet in a box.
    TwoStringKite => two_links::kite,
    /// A box's places for a digit form a cross that a strong link reaches.
    EmptyRectangle => two_links::empty_rectangle,
    /// Three two-note cells, one of which sees the others.
    XyWing => wings::xy,
    /// The same with a three-note pivot.
    XyzWing => wings::xyz,
    /// Two equal two-note cells joined by a strong link.
    WWing => wings::w,
    /// Four cells that would allow two solutions.
    UniqueRectangle => rectangles::unique,
    /// A unique rectangle found through strong links.
    HiddenRectangle => rectangles::hidden,
    /// A unique rectangle with cells already solved.
    AvoidableRectangle => avoidable::rectangle,
    /// All cells but one have two notes.
    BugPlusOne => bug::plus_one,
    /// Four cells of a unit share four digits.
    ObviousQuadruplet => sets::obvious::<4>,
    /// Four digits of a unit share four cells.
    HiddenQuadruplet => sets::hidden::<4>,
    /// An X-Wing but for extra places in one box.
    FinnedXWing => fish::finned::<2>,
    /// A chain of cells with the same two notes.
    RemotePair => chains::remote_pair,
    /// A fish on four lines.
    Jellyfish => fish::plain::<4>,
    /// A swordfish but for extra places in one box.
    FinnedSwordfish => fish::finned::<3>,
    /// A jellyfish but for extra places in one box.
    FinnedJellyfish => fish::finned::<4>,
    /// A digit's strong links split its places into two colours.
    SimpleColoring => coloring::simple,
    /// An alternating chain on one digit.
    XChain => chains::x_chain,
    /// An alternating chain of two-note cells.
    XyChain => chains::xy_chain,
    /// Two overlapping sets where a box meets a line.
    SueDeCoq => sue_de_coq::find,
    /// Any alternating chain or loop of single notes.
    Aic => chains::aic,
    /// An alternating chain with groups of notes as nodes.
    GroupedAic => chains::grouped_aic,
    /// Two almost locked sets joined by a digit.
    AlsXz => als::xz,
    /// Three almost locked sets in a row.
    AlsXyWing => als::xy_wing,
    /// Four or more almost locked sets in a row.
    AlsChain => als::chain,
    /// Each note of a cell locks a set.
    DeathBlossom => als::death_blossom,
    /// Chains from every case reach one conclusion.
    ForcingChain => forcing::chain,
    /// The same, where an inference may rest on several others.
    ForcingNet => forcing::net,
    /// An assumption followed to a contradiction, with further assumptions inside.
    Trial => forcing::trial,
}

impl Strategy {
    /// The instance that a person would see first. The board must be free of mistakes, and for the uniqueness
    /// strategies its puzzle must have one solution.
    pub fn find_simplest(self, board: &Board) -> Option<Deduction> {
        self.find(board, false).pop()
    }

    /// Every instance with a distinct effect, simplest first, on the same terms as [`Self::find_simplest`].
    pub fn find_all(self, board: &Board) -> Vec<Deduction> {
        self.find(board, true)
    }

    fn find(self, board: &Board, wants_all: bool) -> Vec<Deduction> {
        let mut findings = Findings::new(wants_all);
        let _ = FINDERS[self as usize](board, &mut findings);
        findings.into_deductions()
    }
}
