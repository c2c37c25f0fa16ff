package practice

import (
	"cmp"
	"math"

	"instancinglab/internal/diagnose"
	"instancinglab/internal/experiments/practice/machine"
	"instancinglab/internal/experiments/practice/script"
)

// Verdict is what came of an answer.
type Verdict struct {
	Passed bool
	// Refused is set if the text could not be run. The picture is then an earlier one.
	Refused bool
	// Problem is nil if it passed.
	Problem *script.Problem
	// Hidden is set if the picture on screen is right, and the problem showed only in
	// a trial with other data and Amount instances.
	Hidden bool
	Amount int
	// InFirstFrame is set if the later frames, which are the ones on screen, are right.
	InFirstFrame bool
	// InSecondFrame is set if the first frame, which is on screen, is right, and the answer's own loop spoils the next.
	InSecondFrame bool
	// MayBeRight is set if the text was refused for something that the Lab does not run.
	MayBeRight bool
	// Redeclared is a name of the task's data that a failed answer hid with its own, or "".
	Redeclared string
	// Trials, Draws and Uploaded say what passing took.
	Trials, Draws, Uploaded int
}

// setUp makes what a task provides in one of its trials, for an answer or, with none, for the goal.
func (t *task) setUp(answer *script.Program, number int) *world {
	w := &world{Machine: &machine.Machine{}, trial: trial{number, t.amounts[number]}, answer: answer, names: map[string]script.Value{}}
	w.draw = w.drawMeshes
	w.useShader(t.shader)
	t.provide(w)
	w.give(script.Integer(w.amount), "amount", "instanceCount")
	return w
}

// run runs an answer up to the frame that is shown or, with none, draws the goal.
func (t *task) run(answer *script.Program, number int) (*world, *script.Problem) {
	return t.runFor(answer, number, 1+t.repeats)
}

func (t *task) runFor(answer *script.Program, number, frames int) (*world, *script.Problem) {
	w := t.setUp(answer, number)
	if answer != nil {
		w.AddNames(w.names, answer.JavaScript)
		if problem := w.Run(answer, w.names, frames); problem != nil {
			return nil, problem
		}
	} else {
		// The goal is solved outside its frame, whose calls the reader can list.
		if w.solve != nil {
			w.solve()
		}
		w.Begin()
	}
	if answer == nil || t.labDraws && len(w.Draws) == 0 {
		w.UseProgram(w.program)
		w.draw()
	}
	w.End()
	return w, nil
}

func (t *task) parse(text string) (*script.Program, *script.Problem) {
	answer, problem := script.Parse(text, instanceType)
	switch {
	case problem != nil:
		return nil, problem
	case answer.Shader != nil && !t.takesShader:
		return nil, script.NewProblem(max(answer.Shader.LineOffset+1, 1), "shaderGiven")
	case answer.Shader != nil && answer.Shader.Version == 0:
		return nil, script.NewProblem(answer.Shader.LineOffset+2, "shaderVersion")
	case answer.Shader == nil && t.needsShader:
		return nil, script.NewProblem(0, "shaderMissing")
	}
	return answer, nil
}

// judge tries a text in every trial. It gives the program too, unless that cannot be shown.
func (t *task) judge(text string, renderer *offscreenRenderer) (Verdict, *script.Program) {
	answer, problem := t.parse(text)
	if problem == nil && answer.Shader != nil {
		problem = renderer.compile(answer.Shader)
	}
	if problem != nil {
		return Verdict{Refused: true, Problem: problem, MayBeRight: problem.MayBeRight()}, nil
	}
	verdict := Verdict{Passed: true, Trials: len(t.amounts)}
	for number, amount := range t.amounts {
		mine, problem := t.run(answer, number)
		goal, _ := t.run(nil, number)
		if problem == nil {
			problem = t.compare(mine, goal, renderer)
		}
		if number == 0 && (mine == nil || mine.Triangles > machine.MostTriangles) {
			return Verdict{Refused: true, Problem: problem, MayBeRight: problem.MayBeRight(), Redeclared: goal.redeclaredIn(answer)}, nil
		}
		if problem != nil {
			return Verdict{Problem: problem, Hidden: number > 0, Amount: amount, Redeclared: goal.redeclaredIn(answer)}, answer
		}
		if t.repeats > 0 {
			if problem := t.compareFrame(1, mine, goal, renderer); problem != nil {
				return Verdict{Problem: problem, InFirstFrame: true}, answer
			}
		} else if mine.HasLoop {
			if problem := t.compareFrame(2, mine, goal, renderer); problem != nil {
				return Verdict{Problem: problem, InSecondFrame: true}, answer
			}
		}
		if number == 0 {
			verdict.Draws, verdict.Uploaded = len(mine.Draws), mine.Uploaded
		}
	}
	return verdict, answer
}

// compareFrame runs the answer of a run again, up to another frame than the one that is shown.
func (t *task) compareFrame(frame int, shown, goal *world, renderer *offscreenRenderer) *script.Problem {
	mine, problem := t.runFor(shown.answer, shown.seed, frame)
	if problem != nil {
		return problem
	}
	return t.compare(mine, goal, renderer)
}

// redeclaredIn finds what a tutorial's own data brings with it, when it is pasted along
// with the calls. An answer may well make its own GL objects, so those do not count.
func (w *world) redeclaredIn(answer *script.Program) string {
	for _, name := range w.listed {
		if _, isHandle := w.names[name].(script.Integer); (!isHandle || name == "amount") && answer.Declares(name) {
			return name
		}
	}
	return ""
}

// compare gives the first thing that is wrong with a run.
func (t *task) compare(mine, goal *world, renderer *offscreenRenderer) *script.Problem {
	switch {
	case mine.Fault != nil:
		return mine.Fault
	case len(mine.Draws) == 0:
		return script.NewProblem(0, "noDraw")
	}
	for _, draw := range mine.Draws {
		if finding := diagnose.FirstAsInstance(&draw.Draw); finding != nil {
			return problemOf(draw.Line, finding)
		}
	}
	if len(mine.Draws) > len(goal.Draws) {
		return script.NewProblem(mine.Draws[len(goal.Draws)].Line, "draws", "found", len(mine.Draws), "wanted", len(goal.Draws))
	}
	if problem := unsetIn(mine.Draws); problem != nil {
		return problem
	}
	// The reader's own shader may make the right picture of other inputs.
	ownShader := mine.answer.Shader != nil
	var difference *script.Problem
	if !isComplete(mine, goal) || !ownShader && fingerprint(mine.Draws) != fingerprint(goal.Draws) {
		difference = script.NewProblem(0, "differs")
	} else {
		difference = renderer.compare(mine.Machine, goal.Machine)
	}
	if difference == nil {
		if mine.Uploaded > goal.mostUploaded {
			return script.NewProblem(0, "uploads", "found", mine.Uploaded, "most", goal.mostUploaded)
		}
		return nil
	}
	if mine.Doubt != nil {
		return mine.Doubt
	}
	if cause := explain(mine.Machine, goal.Machine); cause != nil {
		return cause
	}
	if ownShader && difference.Code == "picture" {
		return cmp.Or(t.explainShader(mine, goal, renderer), difference)
	}
	return difference
}

// isComplete reports whether a run drew as many triangles as the goal, in as many
// instances, with data for them all.
func isComplete(mine, goal *world) bool {
	instances := 0
	for _, draw := range mine.Draws {
		if draw.Shortage != nil {
			return false
		}
		instances += draw.Instances
	}
	for _, draw := range goal.Draws {
		instances -= draw.Instances
	}
	return instances == 0 && mine.Triangles == goal.Triangles
}

// fingerprint sums up all that the vertex shader is given for each triangle. It
// catches what a picture hides, and takes no notice of order or of layout in memory.
func fingerprint(draws []*machine.Draw) (sum uint64) {
	for _, draw := range draws {
		start := uint64(draw.Program.Name)
		for _, values := range draw.Uniforms {
			start = mix(start, values)
		}
		for instance := range draw.Instances {
			for nth := range draw.Count / 3 * 3 {
				bits := start
				for _, input := range draw.Program.Shader.Inputs {
					for column := range input.Columns {
						values := draw.Sources[input.Location+column].Fetch(draw.Vertex(nth), instance)
						bits = mix(bits, values[:input.Size])
					}
				}
				sum += bits
			}
		}
	}
	return sum
}

// mix rounds, since a reader may work a value out in another way.
func mix(bits uint64, values []float32) uint64 {
	for _, value := range values {
		bits = (bits ^ bits>>29 ^ uint64(rounded(value))) * 0x9E3779B97F4A7C15
	}
	return bits
}

func rounded(value float32) int64 {
	if value > -1e6 && value < 1e6 {
		return int64(float64(value)*512 + 1e9 + 0.37)
	}
	// Not 0, which a NaN would then pass for.
	return math.MinInt64
}
