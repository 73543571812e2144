//! The last resorts, whose evidence is a proof.
//!
//! The parts are the proof's lines, one note each, in an order in which they follow from the board:
//!
//! | Role | Why it holds | Its unit |
//! | --- | --- | --- |
//! | `AssumedOn` | It opens an assumption | none |
//! | `Off` | A weak link from a true note | the one that they share, or none for a cell |
//! | `On` | Strong links from all the other notes of its cell or unit | that unit, or none for a cell |
//! | `Contradiction` | All its notes, those of a cell or of a digit in a unit, are off | that unit, or none |
//! | `Off` just after a `Contradiction` | It closes the innermost assumption, as false | none |
//! | `Off`, with a number | A law has no room for it, given the lines that have weak links to it | its group |
//! | `Contradiction`, with a number | Likewise the law can't be kept | its group |
//!
//! Two neighbours that lack a mark have no unit, and the line's number is the kind of that mark. Two peers by a knight's
//! or a king's move have none either. A trial also uses the hidden sums of the rule of 45, which come after the last
//! line. A line that rests on one has no unit, and one more weak link, from the sum's first part.
//!
//! The [`ProofForm`] says what it proves. A proof by contradiction removes its first note. In a proof by cases a
//! `Pivot` holds the notes of a cell or of a digit in a unit, each is assumed in turn, and each case ends on a true note
//! that rules out the removals. The last form places a note: `AssumedOff`, it leaves its cell empty.

mod chain;
mod constraint;
mod fillings;
mod laws;
mod net;
mod proofs;
mod prover;
mod spelling;
mod sweep;
mod trial;
mod write_up;

pub(super) use chain::chain;
pub(super) use net::net;
pub(crate) use net::remove_refuted;
pub(crate) use trial::WORK_IN_RESERVE;
pub(super) use trial::trial;
