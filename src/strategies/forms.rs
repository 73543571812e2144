//! The forms that a strategy's steps take. A form's number is the deduction's `variant`.

/// One of a strategy's forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Form {
    /// Its name in JavaScript.
    pub id: &'static str,
    /// Its number, as a deduction has it.
    pub variant: u8,
}

macro_rules! forms {
    ($($(#[$doc:meta])* $name:ident { $($(#[$form_doc:meta])* $form:ident = $variant:literal $id:literal,)* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$form_doc])* $form = $variant,)*
        }

        impl $name {
            pub(crate) const FORMS: &[$crate::strategies::forms::Form] =
                &[$($crate::strategies::forms::Form { id: $id, variant: $variant }),*];
        }

        impl From<$name> for u8 {
            fn from(form: $name) -> u8 {
                form as u8
            }
        }
    )*};
}

forms! {
    /// Of a strategy that has only one.
    OneForm {
        /// That one.
        Plain = 0 "plain",
    }

    /// Of a hidden single.
    SingleForm {
        /// The unit's other empty cells can't take the digit.
        OnlyPlace = 0 "onlyPlace",
        /// The unit has no other empty cell.
        LastCell = 1 "lastCell",
    }

    /// Of the law of leftovers.
    LeftoversForm {
        /// Each side loses the digits that the other can't hold.
        Removing = 0 "removing",
        /// A digit that one side holds has one place on the other.
        Placing = 1 "placing",
    }

    /// Of a fish with fins.
    FinForm {
        /// It would be a whole fish without its fins.
        Finned = 0 "finned",
        /// One line has a single place but for the fins.
        Sashimi = 1 "sashimi",
    }

    /// Of a unique rectangle. The numbers are the types that players know. The *roof* is the corners with extra notes.
    RectangleForm {
        /// The roof is one corner, which can't take either digit.
        OneExtraCorner = 1 "oneExtraCorner",
        /// The roof is a side with one extra note, which it must hold.
        SharedExtra = 2 "sharedExtra",
        /// The roof's extra notes complete a set.
        ExtrasInSet = 3 "extrasInSet",
        /// One digit is confined to the roof, which so can't take the other.
        LockedInRoof = 4 "lockedInRoof",
        /// As [`Self::SharedExtra`], where the roof's corners share no unit.
        SharedExtraApart = 5 "sharedExtraApart",
        /// One digit is confined to the rectangle in two lines, and so can't stand in its diagonal roof.
        LockedInBothLines = 6 "lockedInBothLines",
    }

    /// Of an avoidable rectangle.
    AvoidableForm {
        /// The empty corner can't take the digit that would allow the swap.
        OneEmptyCorner = 1 "oneEmptyCorner",
        /// Two empty corners share one extra note, which one of them must hold.
        TwoEmptyCorners = 2 "twoEmptyCorners",
    }

    /// Of a colouring.
    ColoringForm {
        /// The removed notes can't be true with either colour.
        Trap = 0 "trap",
        /// One colour contradicts itself, and is removed.
        Wrap = 1 "wrap",
    }

    /// Of a 3D Medusa.
    MedusaForm {
        /// The removed notes can't be true with either colour.
        Trap = 0 "trap",
        /// Two notes of one colour clash, so that colour is removed.
        Wrap = 1 "wrap",
        /// One colour rules out every note of an uncoloured cell, and is removed.
        EmptiedCell = 2 "emptiedCell",
    }

    /// Of a chain of notes or of sets: how its ends meet.
    ChainForm {
        /// One end or the other is true.
        Open = 0 "open",
        /// The ends are weakly linked, so every weak link has a true end.
        Loop = 1 "loop",
        /// Both ends are one note, which is therefore true.
        Placing = 2 "placing",
    }

    /// Of a last resort.
    ProofForm {
        /// A note leads to a contradiction.
        Contradiction = 0 "contradiction",
        /// Every note of a cell leads to the same removal.
        CellCases = 1 "cellCases",
        /// Every place for a digit in a unit does.
        UnitCases = 2 "unitCases",
        /// Without a note, its cell would be empty.
        LastNote = 3 "lastNote",
    }

    /// Of a step by the rule of 45.
    SideForm {
        /// Its open cells lie inside the units.
        Innies = 0 "innies",
        /// They lie outside.
        Outies = 1 "outies",
    }

    /// Of a sum whose digits may repeat.
    SplitForm {
        /// Its open cells lie inside the units.
        Innies = 0 "innies",
        /// They lie outside.
        Outies = 1 "outies",
        /// Some lie inside and some outside, and their difference is known.
        Difference = 2 "difference",
    }

    /// Of a step by the combinations that a cage's notes leave.
    CombinationForm {
        /// The digits that go are in none of them.
        Unused = 0 "unused",
        /// Some are, but the other cells can't complete one around them.
        Misplaced = 1 "misplaced",
    }

    /// Of a digit that a cage must hold.
    CageDigitForm {
        /// It leaves the cells that see all its places.
        Clearing = 0 "clearing",
        /// It has one place.
        Placing = 1 "placing",
    }

    /// Of what a pair clue allows, with no need of notes.
    PartnerForm {
        /// The other cell is filled.
        BesideDigit = 0 "besideDigit",
        /// The digits that go have no partner at all.
        Never = 1 "never",
    }

    /// Of a step that rests on a move within one clue.
    MoveForm {
        /// The partners that a pair allows.
        Pair = 0 "pair",
        /// The runs that a renban can hold.
        Run = 1 "run",
        /// The least or the most that a sum can come to.
        Bounds = 2 "bounds",
        /// A sum's exact total.
        Sum = 3 "sum",
    }

    /// Of cells that take turns.
    SidesForm {
        /// As along white dots.
        OddAndEven = 0 "oddAndEven",
        /// As along a whisper.
        LowAndHigh = 1 "lowAndHigh",
    }

    /// Of what a note would leave with no room. The numbers follow those of [`MoveForm`].
    SqueezeForm {
        /// A cell has no digit.
        EmptiedCell = 4 "emptiedCell",
        /// A unit has no place for a digit.
        EmptiedUnit = 5 "emptiedUnit",
        /// Some cells of a group have fewer digits than they need.
        Crowded = 6 "crowded",
    }

    /// Of a set that has cages among its members.
    KillerSetForm {
        /// Two digits.
        Pair = 2 "pair",
        /// Three digits.
        Triplet = 3 "triplet",
    }
}

/// Of a knock-on, which ends as a spoiled clue does or as a squeeze.
pub(crate) struct KnockOnForm;

impl KnockOnForm {
    pub const FORMS: &[Form] = {
        let (moves, squeezes) = (MoveForm::FORMS, SqueezeForm::FORMS);
        &[moves[0], moves[1], moves[2], moves[3], squeezes[0], squeezes[1], squeezes[2]]
    };
}
