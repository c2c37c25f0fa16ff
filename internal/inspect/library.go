package inspect

import (
	"errors"
	"slices"

	"instancinglab/webgl"
)

// Shaders are a program's two sources.
type Shaders struct {
	Vertex, Fragment string
}

// Program is one that the reader can edit.
type Program struct {
	// Number is the same in every build of an experiment.
	Number int
	Label  string
	// Current is the last source that compiled.
	Original, Current Shaders

	feedback []string
	// marked is set if Current can carry the inspector's additions.
	marked bool
	// subject is set once the program has drawn more than the backdrop.
	subject, built bool
}

// Library is every program that one experiment has built, with the reader's edits.
// An edit draws whether or not an Inspector is open.
type Library struct {
	programs []*Program
	// stopped counts the times that StopEdits found an edit.
	stopped int
}

// Attach has a context that has just been reset build the edited shaders in place
// of the originals.
func (l *Library) Attach(gl *webgl.Context) {
	for _, program := range l.programs {
		program.built = false
	}
	if slices.ContainsFunc(l.programs, (*Program).isEdited) {
		gl.Hooks.Source = func(given webgl.ProgramSource) webgl.ProgramSource {
			program := l.programOf(given)
			return program.sourceOf(program.Current)
		}
	}
}

// IsEdited reports whether the scene has a program with an edit.
func (l *Library) IsEdited() bool {
	return slices.ContainsFunc(l.programs, func(program *Program) bool { return program.built && program.isEdited() })
}

// StopEdits goes back to the original shaders. The page still has the reader's texts.
func (l *Library) StopEdits() {
	if l.IsEdited() {
		l.stopped++
		for _, program := range l.programs {
			program.reset()
		}
	}
}

func (p *Program) isEdited() bool { return p.Current != p.Original }

func (p *Program) reset() {
	// A program that feeds a buffer draws nothing to pick.
	p.Current, p.marked = p.Original, len(p.feedback) == 0
}

func (p *Program) sourceOf(shaders Shaders) webgl.ProgramSource {
	return webgl.ProgramSource{Label: p.Label, Vertex: shaders.Vertex, Fragment: shaders.Fragment, Feedback: p.feedback}
}

// programOf finds or adds a program that is about to be built.
func (l *Library) programOf(given webgl.ProgramSource) *Program {
	original := Shaders{withoutMarkers(given.Vertex), withoutMarkers(given.Fragment)}
	id := slices.IndexFunc(l.programs, func(program *Program) bool { return program.Original == original })
	if id < 0 {
		id = len(l.programs)
		l.programs = append(l.programs, &Program{Number: id, Label: given.Label, Original: original, feedback: given.Feedback})
		l.programs[id].reset()
	}
	l.programs[id].built = true
	return l.programs[id]
}

// Programs are those of the scene, with the subject's before the backdrop's.
type Programs struct {
	List []*Program
	// Stopped counts the times that a lost context has stopped the edits.
	Stopped int
	// Settings are the experiment's that decide which programs it builds. The player fills them in.
	Settings map[string]string
}

// Programs lists what can be edited.
func (l *Library) Programs() Programs {
	programs := Programs{Stopped: l.stopped}
	for _, subject := range []bool{true, false} {
		for _, program := range l.programs {
			if program.built && program.subject == subject {
				programs.List = append(programs.List, program)
			}
		}
	}
	return programs
}

// ShaderProblem is one line of a compiler's log.
type ShaderProblem struct {
	// Stage is "vertex", "fragment" or "link".
	Stage string
	// Line counts from 1, and is 0 where the log names none.
	Line    int
	Message string
}

// Outcome is what came of an edit.
type Outcome struct {
	// Changed is set if the next build will have other shaders.
	Changed  bool
	Problems []ShaderProblem
}

// Edit keeps the shaders for the next build if they compile and link.
func (l *Library) Edit(gl *webgl.Context, id int, edited Shaders) Outcome {
	if id < 0 || id >= len(l.programs) || edited == l.programs[id].Current {
		return Outcome{}
	}
	program := l.programs[id]
	// Tried as written, so that the log's line numbers are the reader's.
	if err := try(gl, program.sourceOf(edited)); err != nil {
		return Outcome{Problems: problemsOf(err)}
	}
	program.Current = edited
	program.marked = len(program.feedback) == 0 && try(gl, program.sourceOf(withMarks(edited))) == nil
	return Outcome{Changed: true}
}

func try(gl *webgl.Context, source webgl.ProgramSource) *webgl.ProgramError {
	hooks := gl.Hooks
	gl.Hooks = webgl.Hooks{}
	program, err := gl.NewProgram(source)
	gl.Delete(program.Object)
	gl.Hooks = hooks
	failure, _ := errors.AsType[*webgl.ProgramError](err)
	return failure
}

// mostProblems is how many are listed. Later ones nearly always follow from the first.
const mostProblems = 20

func problemsOf(failure *webgl.ProgramError) (problems []ShaderProblem) {
	messages := failure.Messages()
	for _, message := range messages[:min(len(messages), mostProblems)] {
		problems = append(problems, ShaderProblem{failure.Stage, message.Line, message.Text})
	}
	return problems
}
