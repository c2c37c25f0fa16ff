// Package practice sets tasks, runs the reader's own calls beside the goal, and
// judges them. Package script reads the text, and machine follows its GL calls.
package practice

import (
	"cmp"
	"slices"

	"instancinglab/internal/experiments/practice/machine"
	"instancinglab/internal/experiments/practice/script"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

// Experiment draws a task's goal on the left, and the reader's answer on the right.
var Experiment = &lab.Experiment{
	ID:       "practice",
	Group:    lab.Practising,
	Settings: []param.Setting{lab.Choice("task", param.More, param.Rebuild, taskIDs()...)},
	Build:    build,
	Shapes:   []any{sheet{}},
	Code:     code,
}

// code offers the whole program that is nearest to the task, folded so as not to give the answer away.
func code(values param.Values) []lab.Excerpt {
	nearest := map[string]string{"offsets": "calls", "divisor": "divisor", "grid": "instanceid"}[values.Text("task")]
	examples := lab.Examples(cmp.Or(nearest, "asteroids"))
	return []lab.Excerpt{examples[0].Aside().Always(), examples[1].Aside().Always()}
}

func taskIDs() (ids []string) {
	for _, task := range tasks {
		ids = append(ids, task.id)
	}
	return ids
}

// sheet is what the page shows of a task.
type sheet struct {
	Task string
	// Names are those that the task provides.
	Names []string
	// Shader is the task's vertex shader, or "" if that is for the reader to write.
	Shader string
	// Verdict is nil until a text is handed in.
	Verdict *Verdict
}

// desk is what is kept from one build to the next.
type desk struct {
	sheet
	// text is what the verdict is on.
	text string
	// shown is the last answer to the task that could be run.
	shown *script.Program
}

// review judges a text that is new, and leaves the context as it found it.
func review(gl *webgl.Context, task *task, submission *lab.Submission) *desk {
	if submission == nil || submission.Topic != task.id {
		return &desk{sheet: sheet{Task: task.id}}
	}
	kept, _ := submission.Memory.(*desk)
	if kept == nil || kept.Task != task.id {
		kept = &desk{sheet: sheet{Task: task.id}}
	}
	if kept.Verdict != nil && kept.text == submission.Text {
		return kept
	}
	camera := &camera{painter: painter{gl: gl}}
	verdict, answer := task.judge(submission.Text, camera)
	camera.close()
	if answer == nil {
		answer = kept.shown
	}
	judged := &desk{sheet{Task: task.id, Verdict: &verdict}, submission.Text, answer}
	// Nothing that a lost context said counts. The next build judges again.
	if !gl.IsContextLost() {
		submission.Memory = judged
	}
	return judged
}

func build(stage *lab.Stage) (*lab.Drawing, error) {
	gl := stage.GL
	task := tasks[slices.Index(taskIDs(), stage.Values.Text("task"))]
	painter := &painter{gl: gl}

	// The inspector is for the reader's half. Its shader editor must reach neither the
	// checks nor the goal.
	hooks := gl.Hooks
	gl.Hooks = webgl.Hooks{}
	desk := review(gl, task, stage.Submission)
	goal, _ := task.run(nil, 0)
	err := goal.Build(gl, painter.link)
	gl.Hooks = hooks
	if err != nil {
		return nil, err
	}

	var mine *world
	if desk.shown != nil {
		mine, _ = task.run(desk.shown, 0)
		// It has linked before, but not with what the inspector adds.
		if mine.Build(gl, painter.link) != nil {
			mine = nil
		}
	}
	copies := 0
	if mine != nil {
		copies = copiesIn(mine.Draws)
	}
	sheet := desk.sheet
	sheet.Names = goal.listed
	if !task.takesShader {
		sheet.Shader = goal.program.Shader.Source
	}

	return &lab.Drawing{
		Backdrop: func(frame *lab.Frame) {
			render.ClearFlat(gl)
			gl.Enable(webgl.DEPTH_TEST)
			painter.fit(viewHalf(gl, frame, 0))
			goal.Rewind(gl)
			goal.Play(gl)
			viewHalf(gl, frame, 1)
			if mine != nil {
				mine.Rewind(gl)
			}
		},
		Draw: func(*lab.Frame) {
			if mine != nil {
				mine.Play(gl)
			}
		},
		Describe: func(*lab.Frame) lab.Description { return lab.Description{Copies: &copies, Detail: sheet} },
	}, nil
}

// copiesIn counts the mesh that is drawn most often, so that a rock of three meshes is one copy.
func copiesIn(draws []*machine.Draw) (most int) {
	for _, draw := range draws {
		copies := 0
		for _, other := range draws {
			if other.Array == draw.Array && other.Program == draw.Program {
				copies += other.Sent
			}
		}
		most = max(most, copies)
	}
	return most
}

// viewHalf draws into a square in the middle of the left or the right half.
func viewHalf(gl *webgl.Context, frame *lab.Frame, half int) (side int) {
	width, height := frame.Width/2, frame.Height
	// Where the page's label has no room beside the square, it gets a strip above.
	if strip := int(22 * frame.PixelRatio); width < height+5*strip {
		height = max(height-strip, 0)
	}
	side = min(width, height)
	gl.Viewport(half*(frame.Width-width)+(width-side)/2, (height-side)/2, side, side)
	return side
}
