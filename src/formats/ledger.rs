//! Accounts for all that is found: joins a puzzle with its progress, notes and regions, leaves out its solution, and
//! refuses it if anything beside it is left over. So the latest puzzle is held until the next one starts.

use super::claim::Claim;
use super::draft::{Draft, next_part};
use super::named::simple_sudoku::{Frame, Move};
use super::sheet::{CELLS, Find, Leftover, Role, Sheet, Slot, fault, malformed};
use crate::Error;

/// What a text holds at some line.
#[derive(Debug, PartialEq, Eq)]
pub enum Found {
    /// It may break the rules of Sudoku: reading does not judge it.
    Game(Sheet),
    /// Why there is no puzzle where one should be. The message is a clause, to follow the number of the line.
    Error(Error),
    /// A link of the demo's from its `#`, JSON, or JSON that lz-string has packed. The host reads these.
    Code(String),
}

#[derive(Default)]
pub struct Ledger {
    /// What is certain, with its lines.
    pub found: Vec<(u32, Found)>,
    /// What the last heading said about the next grid.
    pub heading: Role,
    /// How the grids since the last title are framed.
    pub frame: Frame,
    draft: Option<Draft>,
    /// What is left over and may be part of the next puzzle.
    waiting: Option<(u32, Leftover)>,
    /// What the last title claimed, and whether a puzzle has come under it.
    claim: Option<(u32, Claim)>,
    is_claim_used: bool,
    /// The line of a fault since the last puzzle.
    doubt: Option<u32>,
    /// The line of a puzzle that was given before the next one started, and that puzzle until its solution has come.
    early: Option<(u32, Sheet)>,
    has_puzzles: bool,
    /// Whether this text has had leftovers or maps, so that more of any puzzle may follow.
    is_wary: bool,
}

impl Ledger {
    pub fn add(&mut self, line: u32, find: Find) {
        let role = self.heading;
        // A heading such as "Solutions" covers every full grid up to the next puzzle.
        if role != Role::Solution || !matches!(&find, Find::Grid(sheet) if sheet.is_full()) {
            self.heading = Role::Unnamed;
        }
        match find {
            Find::Grid(_) | Find::Leftover(_) if role == Role::Colours => {}
            Find::Grid(sheet) => self.add_grid(line, role, sheet),
            Find::Leftover(leftover) => self.add_leftover(line, leftover),
            Find::Fault(error) => {
                // A damaged part spoils its puzzle.
                if matches!(role, Role::Progress | Role::Notes | Role::Beside) {
                    self.draft = None;
                }
                self.doubt = Some(line);
                self.give(line, Found::Error(error));
            }
            Find::Code(code) => self.give(line, Found::Code(code)),
        }
    }

    fn add_grid(&mut self, line: u32, mut role: Role, sheet: Sheet) {
        let is_full = sheet.is_full();
        let last = self.draft.as_ref().map(|draft| &draft.givens).or(self.early.as_ref().map(|(_, sheet)| sheet));
        let solves = is_full && last.is_some_and(|last| !last.is_full() && sheet.keeps_givens(last));
        let is_named = matches!(role, Role::Givens | Role::Progress | Role::Notes);
        if !is_named && (solves || (is_full && role == Role::Solution && self.has_puzzles)) {
            return;
        }
        if let Some(draft) = self.draft.as_mut().filter(|draft| draft.is_named || !draft.is_parted) {
            if role == Role::Beside && sheet.slots == draft.givens.slots {
                // One record may give a puzzle twice, as its cells and as a link or an ID.
                draft.givens = if sheet.rules.is_some() { sheet } else { std::mem::take(&mut draft.givens) };
                return;
            }
            if role == Role::Beside && sheet.slots == draft.progress.slots {
                return;
            }
            if role == Role::Beside || (role == Role::Unnamed && self.frame == Frame::Starred && !is_full) {
                let part = next_part(draft, &sheet);
                if role == Role::Beside && part == Role::Unnamed {
                    let why = "another grid in its record can't be accounted for".into();
                    return self.add_leftover(line, Leftover { why, jigsaw: None });
                }
                role = part;
            }
            let is_part = role == Role::Notes
                || (role == Role::Progress && (draft.is_named || sheet.keeps_givens(&draft.givens)));
            if is_part && draft.part(role).slots.is_empty() {
                draft.is_named |= is_named;
                *draft.part(role) = sheet;
                return;
            }
        }
        self.flush();
        let mut draft =
            Draft { line, is_named, claim: self.claim.clone(), doubt: self.doubt.take(), ..Draft::default() };
        if sheet.is_whole {
            self.give_waiting();
        }
        *draft.part(role) = sheet;
        match self.waiting.take() {
            Some((_, leftover)) if draft.take_map(&leftover) => draft.is_led = true,
            waiting => draft.leftover = waiting,
        }
        (self.draft, self.early, self.has_puzzles, self.is_claim_used) = (Some(draft), None, true, true);
    }

    fn add_leftover(&mut self, line: u32, mut leftover: Leftover) {
        self.is_wary = true;
        if let Some((earlier, _)) = self.early.take().filter(|(_, sheet)| !sheet.is_whole) {
            let clause = format_args!("the puzzle from line {earlier} should not have been given: {}", leftover.why);
            return self.give(line, Found::Error(fault(clause)));
        }
        let is_next_map = leftover.jigsaw.is_some() && self.waiting.is_none();
        if let Some(draft) =
            self.draft.as_mut().filter(|draft| !(draft.givens.is_whole || (draft.is_led && is_next_map)))
        {
            if !draft.take_map(&leftover) {
                draft.leftover.get_or_insert((line, leftover));
                self.flush();
                self.doubt = Some(line);
            }
            return;
        }
        if self.waiting.is_some() {
            self.flush();
            self.give_waiting();
            // With another leftover before it, a map is not all that the next puzzle lacks.
            leftover.jigsaw = None;
        }
        self.waiting = Some((line, leftover));
    }

    /// Takes a title, which ends the claim of the one before if that has had its puzzles.
    pub fn add_title(&mut self, line: u32, claim: Option<Claim>) {
        if claim.is_some() || self.is_claim_used {
            (self.claim, self.is_claim_used) = (claim.map(|claim| (line, claim)), false);
        }
    }

    /// Takes what the words beside the latest puzzle claim.
    pub fn add_remark(&mut self, line: u32, claim: Claim) {
        if let Some(draft) = self.draft.as_mut().filter(|draft| !claim.is_met_by(&draft.givens)) {
            draft.claim = Some((line, claim));
        }
    }

    /// Takes a move in the game whose grid stands above it.
    pub fn play(&mut self, line: u32, action: Result<Move, Error>) {
        let follows_puzzle = self.draft.is_some() || self.early.is_some();
        let is_open = |draft: &&mut Draft| !draft.is_parted && draft.givens.slots.len() == CELLS;
        match (self.draft.as_mut().filter(is_open), action) {
            (Some(draft), Ok(Move::Enter { cell, digit })) => {
                if draft.progress.slots.len() != CELLS {
                    draft.progress = draft.givens.clone();
                }
                draft.progress.slots[cell] = Slot::given(digit);
            }
            (Some(draft), Ok(Move::Erase { cell, digit })) => {
                draft.erased.resize(CELLS, 0);
                draft.erased[cell] |= Slot::given(digit).bits();
            }
            (Some(_), Err(error)) => {
                self.draft = None;
                self.give(line, Found::Error(error));
            }
            // With no puzzle above, the line is only a title. One error serves for a whole list.
            (None, _) if follows_puzzle => {
                self.give(line, Found::Error(malformed("Simple Sudoku's moves must follow a grid in its frame")));
            }
            (None, _) => {}
        }
    }

    /// No unnamed grid or move after this point belongs to the latest puzzle.
    pub fn part(&mut self) {
        if let Some(draft) = &mut self.draft {
            draft.is_parted = !draft.is_named;
        }
    }

    /// Ends a line or a value that held whole puzzles.
    pub fn end_line(&mut self, line: u32) {
        self.part();
        if let Some(draft) = &mut self.draft {
            draft.is_one_line |= draft.line == line && draft.is_parted;
        }
    }

    /// The latest puzzle, if it stood on one line and nothing so far suggests that there is more of it.
    pub fn pending(&self) -> Option<&Sheet> {
        let puzzle = &self.draft.as_ref().filter(|draft| draft.is_one_line)?.givens;
        (puzzle.is_whole || (!self.is_wary && self.claim.is_none())).then_some(puzzle)
    }

    /// Gives the latest puzzle now, if it stood on one line.
    pub fn settle(&mut self) {
        if let Some(draft) = self.draft.as_ref().filter(|draft| draft.is_one_line) {
            self.early = Some((draft.line, draft.givens.clone()));
            self.flush();
        }
    }

    /// Gives all that is held, since no more of it will come.
    pub fn close(&mut self) {
        if let Some(draft) = self.draft.as_mut().filter(|draft| !draft.givens.is_whole) {
            draft.leftover = draft.leftover.take().or(self.waiting.take());
            if !self.is_claim_used {
                draft.claim = self.claim.take().or(draft.claim.take());
            }
        }
        self.give_held();
    }

    fn give_held(&mut self) {
        self.flush();
        self.give_waiting();
        self.early = None;
    }

    fn give_waiting(&mut self) {
        if let Some((line, leftover)) = self.waiting.take() {
            self.found.push((line, Found::Error(malformed(&leftover.why))));
        }
    }

    /// Gives something that is no part of a puzzle here, after all that came before it.
    fn give(&mut self, line: u32, found: Found) {
        if let (Some(draft), Found::Error(_)) = (&mut self.draft, &found) {
            draft.doubt = Some(line);
        }
        self.give_held();
        self.found.push((line, found));
    }

    fn flush(&mut self) {
        if let Some(draft) = self.draft.take() {
            self.found.push((draft.line, draft.join().map_or_else(Found::Error, Found::Game)));
        }
    }
}
