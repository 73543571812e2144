//! The one list of strategies, simplest first. `strategy.rs` says what each column means.
//!
//! The tutor takes the first strategy that applies, so all those of a level must come before any of the next.
//!
//! Ratings are in tenths, on a scale that follows Sudoku Explainer's. The basic strategies have that program's numbers.
//! The others are near what it gives the puzzles that need them, as `examples/compare_ratings.rs` shows.

use std::ops::ControlFlow;

use super::clues::surcharges::*;
use super::forms::*;
use super::killer::surcharges::*;
use super::killer::{cages, clashes, digits, rule_of_45, ways};
use super::strategy::{DrillRule, Family, Search, Tenths, strategies};
use super::surcharges::*;
use super::*;
use crate::grid::{BoardOf, Layout};

type Finder<L> = fn(&BoardOf<L>, &mut Findings<L>) -> ControlFlow<()>;

strategies! {
    /// The only place for a digit in a unit.
    HiddenSingle "HIDDEN_SINGLE": Singles, needs Nothing, found by singles::hidden, in SingleForm,
        rated 10 to 15 by kind_of_unit, searched InBulk, drilled OneInstance;
    /// The one empty cell of a cage.
    CageLastCell "CAGE_LAST_CELL": Cages, needs Cages, found by digits::last_cell, in OneForm,
        rated 12 to 12 by nothing, searched Early, drilled OneInstance;
    /// The one empty cell of a clue, which allows it one digit.
    ClueLastCell "CLUE_LAST_CELL": Clues, needs Clues, found by clues::sums::last_cell, in MoveForm,
        rated 14 to 14 by nothing, searched Early, drilled AnyInstances;
    /// The only digit for a cell.
    ObviousSingle "OBVIOUS_SINGLE": Singles, needs Nothing, found by singles::obvious, in OneForm,
        rated 23 to 23 by nothing, searched InBulk, drilled OneInstance;
    /// The only digit that a cage's combinations leave one of its cells.
    CageSingle "CAGE_SINGLE": Cages, needs Cages, found by digits::single, in OneForm,
        rated 18 to 31 by tried_sum, searched Late, drilled AnyInstances;
    /// The only place for a digit in a unit that the cages' sums leave.
    CageHiddenSingle "CAGE_HIDDEN_SINGLE": Cages, needs Cages, found by digits::hidden_single, in OneForm,
        rated 19 to 30 by cages_seen, searched Late, drilled AnyInstances;
    /// A cell is marked as odd or as even.
    OddEven "ODD_EVEN": Clues, needs OddEven, found by clues::pairs::odd_even, in OneForm,
        rated 13 to 13 by nothing, searched Early, drilled AnyInstances;
    /// What a pair clue allows beside a digit, or at all.
    CluePartner "CLUE_PARTNER": Clues, needs Pairs, found by clues::pairs::plain, in PartnerForm,
        rated 15 to 17 by lonely, searched Early, drilled AnyInstances;
    /// The cells above or below a cell of a thermometer need room.
    ThermoBounds "THERMO_BOUNDS": Clues, needs Thermos, found by clues::thermo::find, in OneForm,
        rated 16 to 24 by thermo_notes, searched Early, drilled AnyInstances;
    /// The runs that a renban can still hold.
    RenbanRange "RENBAN_RANGE": Clues, needs Runs, found by clues::runs::find, in OneForm,
        rated 18 to 27 by use_of_notes, searched Early, drilled AnyInstances;
    /// Neighbours with no mark lack its relation.
    NoMark "NO_MARK": Clues, needs Unmarked, found by clues::pairs::unmarked, in OneForm,
        rated 18 to 29 by use_of_notes, searched Early, drilled AnyInstances;
    /// The least or the most that an arrow or a little killer comes to.
    SumBounds "SUM_BOUNDS": Clues, needs Arrows, found by clues::bounds::find, in OneForm,
        rated 19 to 38 by cells_added, searched Early, drilled AnyInstances;
    /// How far apart a sandwich's ends stand.
    SandwichEnds "SANDWICH_ENDS": Clues, needs Sandwiches, found by clues::sandwich::ends, in OneForm,
        rated 20 to 28 by end_places, searched Early, drilled AnyInstances;
    /// The one cell that the sums in whole units leave over or take in.
    InnieOutie "INNIE_OUTIE": Cages, needs Sums, found by rule_of_45::one_cell, in SideForm,
        rated 20 to 30 by found_sum, searched Early, drilled OneInstance;
    /// The combinations that a cage's sum allows.
    CageSum "CAGE_SUM": Cages, needs Cages, found by cages::by_sum, in OneForm,
        rated 24 to 24 by nothing, searched Early, drilled AnyInstances;
    /// What can lie between the ends of a sandwich.
    SandwichFilling "SANDWICH_FILLING": Clues, needs Sandwiches, found by clues::sandwich::filling, in OneForm,
        rated 21 to 49 by fillings, searched Early, drilled AnyInstances;
    /// Cells take turns at odd and even, or at low and high.
    AlternatingSides "ALTERNATING_SIDES": Clues, needs Pairs, found by clues::sides::known, in SidesForm,
        rated 24 to 24 by nothing, searched Early, drilled AnyInstances;
    /// A note has no partner among the other cell's notes.
    NoPartner "NO_PARTNER": Clues, needs Pairs, found by clues::pairs::by_notes, in OneForm,
        rated 25 to 25 by nothing, searched Early, drilled AnyInstances;
    /// The combinations that a cage's notes can still make.
    CageCombinations "CAGE_COMBINATIONS": Cages, needs Cages, found by cages::by_notes, in CombinationForm,
        rated 24 to 31 by first_sum, searched Early, drilled AnyInstances;
    /// A digit's two places in a box lie on one line.
    PointingPair "POINTING_PAIR": Intersections, needs Nothing, found by intersections::pointing_pair, in OneForm,
        rated 26 to 26 by nothing, searched Early, drilled OneInstance;
    /// A digit's three places in a box lie on one line.
    PointingTriplet "POINTING_TRIPLET": Intersections, needs Nothing, found by intersections::pointing_triplet, in OneForm,
        rated 26 to 26 by nothing, searched Early, drilled OneInstance;
    /// A digit's places on a line lie in one box.
    BoxLineReduction "BOX_LINE_REDUCTION": Intersections, needs Nothing, found by intersections::box_line_reduction, in OneForm,
        rated 28 to 28 by nothing, searched Early, drilled OneInstance;
    /// Two cells of a unit share two digits.
    ObviousPair "OBVIOUS_PAIR": Sets, needs Nothing, found by sets::obvious::<L, 2>, in OneForm,
        rated 30 to 30 by nothing, searched Early, drilled OneInstance;
    /// With one note, the other cells would skip the total of a sum.
    SumGap "SUM_GAP": Clues, needs Arrows, found by clues::sums::gap, in OneForm,
        rated 27 to 45 by cells_tried, searched Early, drilled AnyInstances;
    /// A digit that a clue can't do without.
    ClueDigit "CLUE_DIGIT": Clues, needs Clues, found by clues::needed::find, in MoveForm,
        rated 28 to 42 by ways_or_cells, searched Early, drilled AnyInstances;
    /// A digit that is in every combination of a cage.
    CageDigit "CAGE_DIGIT": Cages, needs Sums, found by cages::needed_digit, in CageDigitForm,
        rated 26 to 46 by first_sum, searched Early, drilled AnyInstances;
    /// Several innies or outies that see each other.
    HiddenCage "HIDDEN_CAGE": Cages, needs Sums, found by rule_of_45::hidden_cage, in SideForm,
        rated 32 to 48 by found_sum, searched Early, drilled AnyInstances;
    /// A digit's places in a unit lie in one cage.
    LockedInCage "LOCKED_IN_CAGE": Cages, needs Sums, found by cages::locked_digit, in OneForm,
        rated 32 to 49 by first_sum, searched Early, drilled AnyInstances;
    /// One way round, cells that take turns would crowd a group.
    SideCount "SIDE_COUNT": Clues, needs Pairs, found by clues::sides::counted, in SidesForm,
        rated 33 to 33 by nothing, searched Early, drilled AnyInstances;
    /// Two digits of a unit share two cells.
    HiddenPair "HIDDEN_PAIR": Sets, needs Nothing, found by sets::hidden::<L, 2>, in OneForm,
        rated 34 to 34 by nothing, searched Early, drilled OneInstance;
    /// Three cells of a unit share three digits.
    ObviousTriplet "OBVIOUS_TRIPLET": Sets, needs Nothing, found by sets::obvious::<L, 3>, in OneForm,
        rated 36 to 36 by nothing, searched Early, drilled OneInstance;
    /// Three digits of a unit share three cells.
    HiddenTriplet "HIDDEN_TRIPLET": Sets, needs Nothing, found by sets::hidden::<L, 3>, in OneForm,
        rated 40 to 40 by nothing, searched Early, drilled OneInstance;
    /// A combination that would leave a cell or another cage with nothing.
    CageConflict "CAGE_CONFLICT": Cages, needs Sums, found by clashes::conflict, in OneForm,
        rated 36 to 49 by first_sum, searched Early, drilled AnyInstances;
    /// Cages and cells of a unit that use up two or three digits between them.
    KillerSet "KILLER_SET": Cages, needs Sums, found by clashes::killer_set, in KillerSetForm,
        rated 40 to 48 by members, searched Early, drilled AnyInstances;
    /// A cell sees all of a digit's places in a unit, each through a different group.
    Crossover "CROSSOVER": Intersections, needs Variant, found by crossover::find, in OneForm,
        rated 38 to 46 by places_seen, searched Early, drilled AnyInstances;
    /// Through its clues, a note would leave a cell or a digit no room.
    ClueSqueeze "CLUE_SQUEEZE": Clues, needs Clues, found by clues::supposing::squeeze, in SqueezeForm,
        rated 35 to 49 by effects, searched Early, drilled AnyInstances;
    /// A note would leave a clue no way to be kept.
    SpoiledClue "SPOILED_CLUE": Clues, needs Clues, found by clues::supposing::spoil, in MoveForm,
        rated 37 to 49 by effects, searched Early, drilled AnyInstances;
    /// Where some lines and as many of a jigsaw's pieces differ, both hold the same digits.
    LawOfLeftovers "LAW_OF_LEFTOVERS": Intersections, needs Jigsaw, found by leftovers::find, in LeftoversForm,
        rated 38 to 46 by leftover_cells, searched Early, drilled AnyInstances;
    /// A digit's places on two lines lie on two crossing lines.
    XWing "X_WING": Fish, needs Nothing, found by fish::plain::<L, 2>, in OneForm,
        rated 32 to 32 by nothing, searched Early, drilled OneInstance;
    /// The same with three lines.
    Swordfish "SWORDFISH": Fish, needs Nothing, found by fish::plain::<L, 3>, in OneForm,
        rated 38 to 38 by nothing, searched Early, drilled OneInstance;
    /// Two parallel strong links with one end on a common line.
    Skyscraper "SKYSCRAPER": OneDigit, needs Nothing, found by two_links::skyscraper, in OneForm,
        rated 40 to 40 by nothing, searched Early, drilled OneInstance;
    /// A row's and a column's strong link meet in a box.
    TwoStringKite "TWO_STRING_KITE": OneDigit, needs Nothing, found by two_links::kite, in OneForm,
        rated 41 to 41 by nothing, searched Early, drilled OneInstance;
    /// A box's places for a digit form a cross that a strong link reaches.
    EmptyRectangle "EMPTY_RECTANGLE": OneDigit, needs Nothing, found by two_links::empty_rectangle, in OneForm,
        rated 43 to 43 by nothing, searched Early, drilled AnyInstances;
    /// Three two-note cells, one of which sees the others.
    XyWing "XY_WING": Wings, needs Nothing, found by wings::xy, in OneForm,
        rated 42 to 42 by nothing, searched Early, drilled OneInstance;
    /// The same with a three-note pivot.
    XyzWing "XYZ_WING": Wings, needs Nothing, found by wings::xyz, in OneForm,
        rated 44 to 44 by nothing, searched Early, drilled OneInstance;
    /// An X-Wing but for extra places in one box.
    FinnedXWing "FINNED_X_WING": Fish, needs Nothing, found by fish::finned::<L, 2>, in FinForm,
        rated 43 to 43 by nothing, searched Early, drilled AnyInstances;
    /// Four cells that would allow two solutions.
    UniqueRectangle "UNIQUE_RECTANGLE": Uniqueness, needs Nothing, found by rectangles::unique, in RectangleForm,
        rated 45 to 46 by set_in_roof, searched Early, drilled OneInstance;
    /// A unique rectangle with cells already solved.
    AvoidableRectangle "AVOIDABLE_RECTANGLE": Uniqueness, needs Nothing, found by avoidable::rectangle, in AvoidableForm,
        rated 47 to 47 by nothing, searched Late, drilled AnyInstances;
    /// Innies or outies that may repeat a digit, or their difference.
    SplitSum "SPLIT_SUM": Cages, needs Sums, found by rule_of_45::split_sum, in SplitForm,
        rated 42 to 60 by found_sum, searched Early, drilled AnyInstances;
    /// A digit that such a sum needs in some of its cells.
    SumBlocker "SUM_BLOCKER": Cages, needs Sums, found by clashes::blocker, in OneForm,
        rated 50 to 68 by found_sum, searched Early, drilled AnyInstances;
    /// Two equal two-note cells joined by a strong link.
    WWing "W_WING": Wings, needs Nothing, found by wings::w, in OneForm,
        rated 66 to 66 by nothing, searched Early, drilled OneInstance;
    /// A unique rectangle found through strong links.
    HiddenRectangle "HIDDEN_RECTANGLE": Uniqueness, needs Nothing, found by rectangles::hidden, in OneForm,
        rated 66 to 66 by nothing, searched Early, drilled AnyInstances;
    /// All cells but one have two notes.
    BugPlusOne "BUG_PLUS_ONE": Uniqueness, needs Nothing, found by bug::plus_one, in OneForm,
        rated 56 to 56 by nothing, searched Early, drilled AnyInstances;
    /// Four cells of a unit share four digits.
    ObviousQuadruplet "OBVIOUS_QUADRUPLET": Sets, needs Nothing, found by sets::obvious::<L, 4>, in OneForm,
        rated 50 to 50 by nothing, searched Late, drilled OneInstance;
    /// Four digits of a unit share four cells.
    HiddenQuadruplet "HIDDEN_QUADRUPLET": Sets, needs Nothing, found by sets::hidden::<L, 4>, in OneForm,
        rated 54 to 54 by nothing, searched Late, drilled OneInstance;
    /// A chain of cells with the same two notes.
    RemotePair "REMOTE_PAIR": Chains, needs Nothing, found by chains::remote_pair, in ChainForm,
        rated 54 to 54 by nothing, searched Early, drilled Stored;
    /// A fish on four lines.
    Jellyfish "JELLYFISH": Fish, needs Nothing, found by fish::plain::<L, 4>, in OneForm,
        rated 52 to 52 by nothing, searched Late, drilled AnyInstances;
    /// A swordfish but for extra places in one box.
    FinnedSwordfish "FINNED_SWORDFISH": Fish, needs Nothing, found by fish::finned::<L, 3>, in FinForm,
        rated 57 to 57 by nothing, searched Late, drilled AnyInstances;
    /// A digit's strong links split its places into two colours.
    SimpleColoring "SIMPLE_COLORING": OneDigit, needs Nothing, found by coloring::simple, in ColoringForm,
        rated 54 to 54 by nothing, searched Early, drilled AnyInstances;
    /// Four cells with four digits, of which only one could stand there twice.
    WxyzWing "WXYZ_WING": Wings, needs Nothing, found by wxyz_wing::find, in OneForm,
        rated 66 to 66 by nothing, searched Late, drilled AnyInstances;
    /// What a note takes from the clues that it sees would leave something no room.
    KnockOn "KNOCK_ON": Clues, needs Clues, found by clues::supposing::knock_on, in KnockOnForm,
        rated 55 to 74 by effects, searched Late, drilled AnyInstances;
    /// An alternating chain on one digit.
    XChain "X_CHAIN": OneDigit, needs Nothing, found by chains::x_chain, in ChainForm,
        rated 54 to 70 by steep_length, searched Early, drilled AnyInstances;
    /// An alternating chain of two-note cells.
    XyChain "XY_CHAIN": Chains, needs Nothing, found by chains::xy_chain, in ChainForm,
        rated 66 to 75 by length, searched Early, drilled AnyInstances;
    /// Each way to make a sum with one note would leave a cell or a cage with nothing.
    SumConflict "SUM_CONFLICT": Cages, needs Sums, found by ways::find, in OneForm,
        rated 56 to 74 by first_sum, searched Late, drilled AnyInstances;
    /// Strong links in units and in cells split notes of several digits into two colours.
    Medusa "MEDUSA": Chains, needs Nothing, found by medusa::find, in MedusaForm,
        rated 70 to 70 by nothing, searched Early, drilled AnyInstances;
    /// Two overlapping sets where a box meets a line.
    SueDeCoq "SUE_DE_COQ": AlmostLockedSets, needs Nothing, found by sue_de_coq::find, in OneForm,
        rated 70 to 70 by nothing, searched Late, drilled AnyInstances;
    /// Any alternating chain or loop of single notes.
    Aic "AIC": Chains, needs Nothing, found by chains::aic, in ChainForm,
        rated 70 to 78 by length, searched Early, drilled AnyInstances;
    /// A jellyfish but for extra places in one box.
    FinnedJellyfish "FINNED_JELLYFISH": Fish, needs Nothing, found by fish::finned::<L, 4>, in FinForm,
        rated 75 to 75 by nothing, searched Late, drilled AnyInstances;
    /// An alternating chain with groups of notes as nodes.
    GroupedAic "GROUPED_AIC": Chains, needs Nothing, found by chains::grouped_aic, in ChainForm,
        rated 77 to 80 by length, searched Late, drilled AnyInstances;
    /// Two almost locked sets joined by a digit.
    AlsXz "ALS_XZ": AlmostLockedSets, needs Nothing, found by als::xz, in ChainForm,
        rated 81 to 81 by nothing, searched Late, drilled AnyInstances;
    /// Three almost locked sets in a row.
    AlsXyWing "ALS_XY_WING": AlmostLockedSets, needs Nothing, found by als::xy_wing, in ChainForm,
        rated 82 to 82 by nothing, searched Late, drilled AnyInstances;
    /// Four or more almost locked sets in a row.
    AlsChain "ALS_CHAIN": AlmostLockedSets, needs Nothing, found by als::chain, in ChainForm,
        rated 84 to 84 by nothing, searched Late, drilled AnyInstances;
    /// Each note of a cell locks a set.
    DeathBlossom "DEATH_BLOSSOM": AlmostLockedSets, needs Nothing, found by als::death_blossom, in OneForm,
        rated 83 to 83 by nothing, searched Late, drilled Stored;
    /// Chains from every case reach one conclusion.
    ForcingChain "FORCING_CHAIN": LastResorts, needs Nothing, found by forcing::chain, in ProofForm,
        rated 84 to 90 by proof_length, searched Late, drilled None;
    /// The same, where an inference may rest on several others.
    ForcingNet "FORCING_NET": LastResorts, needs Nothing, found by forcing::net, in ProofForm,
        rated 87 to 99 by proof_length, searched Late, drilled None;
    /// An assumption followed to a contradiction, with further assumptions inside.
    Trial "TRIAL": LastResorts, needs Nothing, found by forcing::trial, in ProofForm,
        rated 95 to 120 by length, searched Late, drilled None;
}
