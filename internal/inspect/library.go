package inspect

import (
	"errors"
	"slices"
	"strconv"
	"strings"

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

// library is every program that an experiment has built, with the edits.
type library struct {
	programs []*Program
	linked   map[*webgl.Object]*linked
	// compiling is the program whose GL object is about to be made.
	compiling *Program
	// dropped counts the times that edits went with a lost context.
	dropped int
}

// linked is a program as the context has it.
type linked struct {
	*Program
	vertexShader
	// marked hides the Program's, which an edit changes before the next build.
	marked  bool
	uniform *webgl.Uniform
	ordered order
}

func newLibrary() library { return library{linked: map[*webgl.Object]*linked{}} }

func (l *library) unlink() {
	clear(l.linked)
	for _, program := range l.programs {
		program.built = false
	}
}

func (l *library) dropEdits() {
	if slices.ContainsFunc(l.programs, func(program *Program) bool { return program.Current != program.Original }) {
		l.dropped++
	}
	for _, program := range l.programs {
		program.reset()
	}
}

func (p *Program) reset() {
	// A program that feeds a buffer draws nothing to pick.
	p.Current, p.marked = p.Original, len(p.feedback) == 0
}

func (p *Program) sourceOf(shaders Shaders) webgl.ProgramSource {
	return webgl.ProgramSource{Label: p.Label, Vertex: shaders.Vertex, Fragment: shaders.Fragment, Feedback: p.feedback}
}

// source is the hook that swaps in the reader's edit, and adds the marks.
func (l *library) source(given webgl.ProgramSource) webgl.ProgramSource {
	original := Shaders{withoutMarkers(given.Vertex), withoutMarkers(given.Fragment)}
	id := slices.IndexFunc(l.programs, func(program *Program) bool { return program.Original == original })
	if id < 0 {
		id = len(l.programs)
		l.programs = append(l.programs, &Program{Number: id, Label: given.Label, Original: original, feedback: given.Feedback})
		l.programs[id].reset()
	}
	program := l.programs[id]
	l.compiling, program.built = program, true
	if program.marked {
		return program.sourceOf(withMarks(program.Current))
	}
	return program.sourceOf(program.Current)
}

func (l *library) created(object *webgl.Object) {
	if program := l.compiling; program != nil {
		l.linked[object] = &linked{
			Program: program, marked: program.marked,
			vertexShader: vertexShader{handle: webgl.Program{Object: object}, source: program.Current.Vertex},
		}
	}
	l.compiling = nil
}

// Programs are those of the scene, with the subject's before the backdrop's.
type Programs struct {
	List []*Program
	// Dropped counts the times that edits went with a lost context.
	Dropped int
}

// Programs lists what can be edited.
func (i *Inspector) Programs() Programs {
	programs := Programs{Dropped: i.library.dropped}
	for _, subject := range []bool{true, false} {
		for _, program := range i.library.programs {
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

// Edit keeps the shaders for the next build if they compile and link.
func (i *Inspector) Edit(id int, vertex, fragment string) (changed bool, problems []ShaderProblem) {
	edited := Shaders{vertex, fragment}
	if i.gl == nil || id < 0 || id >= len(i.library.programs) || edited == i.library.programs[id].Current {
		return false, nil
	}
	program := i.library.programs[id]
	// Tried as written, so that the log's line numbers are the reader's.
	if err := i.try(program.sourceOf(edited)); err != nil {
		return false, problemsOf(err)
	}
	program.Current = edited
	program.marked = len(program.feedback) == 0 && i.try(program.sourceOf(withMarks(edited))) == nil
	return true, nil
}

func (i *Inspector) try(source webgl.ProgramSource) *webgl.ProgramError {
	hooks := i.gl.Hooks
	i.gl.Hooks = webgl.Hooks{}
	program, err := i.gl.NewProgram(source)
	i.gl.Delete(program.Object)
	i.gl.Hooks = hooks
	failure, _ := errors.AsType[*webgl.ProgramError](err)
	return failure
}

// mostProblems is how many are listed. Later ones nearly always follow from the first.
const mostProblems = 20

// problemsOf reads a log. Every browser checks shaders with ANGLE, whose lines
// are like "ERROR: 0:12: message".
func problemsOf(failure *webgl.ProgramError) (problems []ShaderProblem) {
	for line := range strings.Lines(failure.Log) {
		problem := ShaderProblem{Stage: failure.Stage, Message: strings.Trim(line, " \r\n\x00")}
		if parts := strings.SplitN(problem.Message, ":", 4); len(parts) == 4 {
			if number, err := strconv.Atoi(parts[2]); err == nil {
				problem.Line, problem.Message = max(number, 0), strings.TrimSpace(parts[3])
			}
		}
		if problem.Message != "" && len(problems) < mostProblems {
			problems = append(problems, problem)
		}
	}
	if len(problems) == 0 {
		return []ShaderProblem{{Stage: failure.Stage}}
	}
	return problems
}
