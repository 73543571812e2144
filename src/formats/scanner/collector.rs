//! Turns grids into puzzles: joins one with its progress, notes and rules, and leaves out its solution.

use super::fault::{Fault, Located};
use super::named::simple_sudoku::{Frame, Move};
use super::sheet::{Clause, Place, Sheet};
use super::slot::{CELLS, Slot};
use super::state::saved;
use super::text::{is_one_of, starts_with};

/// What a section heading or a key says about the grid under it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Role {
    Givens,
    Progress,
    Notes,
    Solution,
    /// Its digits stand for colours.
    Colours,
    #[default]
    Unnamed,
}
saved! { enum Role { Givens, Progress, Notes, Solution, Colours, Unnamed } }

impl Role {
    #[inline(never)]
    pub fn named(name: &[u8]) -> Self {
        if is_one_of(name, b"puzzle givens") {
            Self::Givens
        } else if is_one_of(name, b"state values progress") {
            Self::Progress
        } else if is_one_of(name, b"notes pencilmarks candidates") {
            Self::Notes
        } else if starts_with(name, b"solution") || starts_with(name, b"solved") || starts_with(name, b"answer") {
            Self::Solution
        } else {
            Self::Unnamed
        }
    }
}

/// A position that may get more parts. Those that it lacks have no cells.
#[derive(Default)]
struct Draft {
    /// 0 while there is none.
    line: u32,
    /// How many brackets were open around its first part.
    depth: usize,
    /// Whether a heading or a key has named a part. If not, the next title ends it.
    named: bool,
    givens: Sheet,
    progress: Sheet,
    notes: Sheet,
    /// For each cell, the candidates that moves have erased.
    erased: Vec<u16>,
}
saved!(Draft { line, depth, named, givens, progress, notes, erased });

impl Draft {
    fn part(&mut self, role: Role) -> &mut Sheet {
        match role {
            Role::Progress => &mut self.progress,
            Role::Notes => &mut self.notes,
            _ => &mut self.givens,
        }
    }

    fn join(self) -> Result<Sheet, Fault> {
        let Self { givens: mut sheet, progress, notes, erased, .. } = self;
        if sheet.slots.is_empty() {
            sheet = if progress.slots.is_empty() { &notes } else { &progress }.clone();
        }
        let size = sheet.size();
        if [&progress, &notes].iter().any(|part| !part.slots.is_empty() && part.size() != size) {
            return Err(Fault::PartsDiffer);
        }
        for (cell, (slot, &now)) in sheet.slots.iter_mut().zip(&progress.slots).enumerate() {
            if slot.is_filled() && now.value() != slot.value() {
                return Err(Fault::GivenChanged(Place::of(cell, size)));
            }
            *slot = slot.overlaid(now);
        }
        for (slot, noted) in sheet.slots.iter_mut().zip(&notes.slots) {
            if !slot.is_filled() && noted.bits() != 0 {
                *slot = Slot::Notes(noted.bits());
            }
        }
        if !erased.is_empty() {
            sheet.erase_notes(&erased)?;
        }
        Ok(sheet)
    }
}

/// The rules of a bracketed object, which hold for every puzzle in it.
#[derive(Default)]
struct Scope {
    line: u32,
    depth: usize,
    rules: Vec<Clause>,
    used: bool,
}
saved!(Scope { line, depth, rules, used });

#[derive(Default)]
pub struct Collector {
    /// Puzzles and faults with their lines. The reader takes them before it is saved.
    pub found: Vec<(u32, Result<Sheet, Fault>)>,
    /// The line of the latest of those.
    pub last_line: u32,
    /// What the last heading said about the next grid.
    pub heading: Role,
    /// How the grids since the last title are framed.
    pub frame: Frame,
    draft: Draft,
    scope: Scope,
    /// The last puzzle, until its solution has come.
    unsolved: Sheet,
}
saved!(Collector { last_line, heading, frame, draft, scope, unsolved } except found);

impl Collector {
    #[inline(never)]
    pub fn fail(&mut self, (line, fault): Located) {
        self.flush();
        self.push(line, Err(fault));
    }

    /// Takes a grid that stands under the last heading. It waits for what may follow, until [`Self::part`].
    #[inline(never)]
    pub fn add(&mut self, line: u32, sheet: Sheet) {
        // A heading such as "Solutions" covers every full grid up to the next puzzle.
        let mut role = self.heading;
        if role != Role::Solution || !sheet.is_full() {
            self.heading = Role::Unnamed;
        }
        if role == Role::Unnamed && self.frame == Frame::Starred && !sheet.is_full() {
            role = self.role_on_clipboard(&sheet);
        }
        if role != Role::Colours {
            let named = self.draft.named;
            self.add_as(role, 0, line, sheet);
            self.draft.named &= named || self.frame != Frame::Starred;
        }
    }

    /// Simple Sudoku copies one position as up to three grids: the givens, the values and the pencil marks.
    fn role_on_clipboard(&self, sheet: &Sheet) -> Role {
        let Draft { givens, progress, notes, .. } = &self.draft;
        let has_notes = |sheet: &Sheet| sheet.count(Slot::is_notes) > 0;
        if !notes.slots.is_empty() || has_notes(givens) || has_notes(progress) {
            Role::Unnamed
        } else if progress.slots.is_empty() && sheet.keeps_givens(givens) {
            Role::Progress
        } else if has_notes(sheet) && sheet.keeps_givens(progress) {
            Role::Notes
        } else {
            Role::Unnamed
        }
    }

    /// Takes a grid inside `depth` brackets.
    #[inline(never)]
    pub fn add_as(&mut self, role: Role, depth: usize, line: u32, sheet: Sheet) {
        let draft = &mut self.draft;
        let named = matches!(role, Role::Givens | Role::Progress | Role::Notes);
        // One object may give a puzzle twice, as its cells and as a link or an ID.
        let is_twice = depth > 0 && depth == draft.depth && named != draft.named && draft.givens.slots == sheet.slots;
        if is_twice && matches!(role, Role::Givens | Role::Unnamed) {
            draft.named = true;
            if sheet.rules.len() > draft.givens.rules.len() {
                draft.givens = sheet;
            }
            return;
        }
        let joins = if named {
            // An inner object may repeat the puzzle of the outer one.
            let repeated = depth > draft.depth && *draft.part(role) == sheet;
            let is_new = draft.part(role).slots.is_empty() && (role != Role::Givens || depth > 0);
            repeated || (is_new && (draft.named || role == Role::Notes || sheet.keeps_givens(&draft.givens)))
        } else {
            let is_called_solution = role == Role::Solution && (depth > 0 || draft.line > 0 || self.last_line > 0);
            if sheet.is_full() && (is_called_solution || (sheet.keeps_givens(&draft.givens) && !draft.givens.is_full()))
            {
                return;
            }
            false
        };
        if !joins {
            self.flush();
        }
        let draft = &mut self.draft;
        if draft.line == 0 {
            (draft.line, draft.depth) = (line, depth);
        }
        draft.named |= named;
        *draft.part(role) = sheet;
    }

    /// Takes a move in the game whose grid stands above it.
    pub fn play(&mut self, line: u32, action: Result<Move, Fault>) {
        let draft = &mut self.draft;
        match action {
            _ if draft.givens.slots.len() != CELLS => {
                self.flush();
                // With no puzzle above, the line is only a title. One error serves for a whole list.
                if !std::mem::take(&mut self.unsolved).slots.is_empty() {
                    self.push(line, Err(Move::WITHOUT_GRID));
                }
            }
            Ok(Move::Enter { cell, digit }) => {
                if draft.progress.slots.len() != CELLS {
                    draft.progress = draft.givens.clone();
                }
                draft.progress.slots[cell] = Slot::given(digit);
            }
            Ok(Move::Erase { cell, digit }) => {
                draft.erased.resize(CELLS, 0);
                draft.erased[cell] |= Slot::given(digit).bits();
            }
            Err(fault) => {
                (self.draft, self.unsolved) = Default::default();
                self.push(line, Err(fault));
            }
        }
    }

    /// Takes the rules of the object that is open at `depth`.
    pub fn set_rules(&mut self, line: u32, depth: usize, rules: Vec<Clause>) {
        // An inner object may repeat the rules of the outer one.
        if self.scope.rules != rules {
            self.scope = Scope { line, depth, rules, used: false };
        }
    }

    /// A bracket has closed and left `depth` open.
    #[inline(never)]
    pub fn leave(&mut self, depth: usize) {
        if depth < self.draft.depth {
            self.flush();
        }
        if depth < self.scope.depth {
            if self.draft.line > 0 {
                // The rules stood in an inner object of the position.
                self.scope.depth = depth;
                return;
            }
            let Scope { line, rules, used, .. } = std::mem::take(&mut self.scope);
            if !used && !rules.iter().all(Clause::is_standard) {
                self.push(line, Err(Fault::RulesWithoutPuzzle));
            }
        }
    }

    /// Nothing unnamed goes on past this point.
    pub fn part(&mut self) {
        if !self.draft.named {
            self.flush();
        }
    }

    /// Gives up the draft, to which nothing more belongs.
    #[inline(never)]
    pub fn flush(&mut self) {
        let line = self.draft.line;
        if line == 0 {
            return;
        }
        let mut sheet = match std::mem::take(&mut self.draft).join() {
            Ok(sheet) => sheet,
            Err(fault) => return self.push(line, Err(fault)),
        };
        let full = sheet.is_full();
        let is_solution = full && sheet.keeps_givens(&self.unsolved);
        self.unsolved.slots.clear();
        if !full {
            self.unsolved.slots.extend_from_slice(&sheet.slots);
        }
        if is_solution {
            return;
        }
        if !self.scope.rules.is_empty() {
            sheet.rules.clone_from(&self.scope.rules);
        }
        let cells = sheet.slots.len();
        let is_grid = cells == CELLS || !sheet.rules.is_empty() || sheet.is_evident();
        self.push(line, if is_grid { Ok(sheet) } else { Err(Fault::CellCount(cells)) });
    }

    #[inline(never)]
    fn push(&mut self, line: u32, result: Result<Sheet, Fault>) {
        self.scope.used = true;
        self.last_line = line;
        self.found.push((line, result));
    }
}
