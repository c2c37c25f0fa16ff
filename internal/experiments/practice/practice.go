// Package practice sets tasks, runs the reader's own calls beside the goal, and
// judges them. Package script reads the text, and machine follows its GL calls.
package practice

import (
	"cmp"
	"slices"

	"instancinglab/internal/experiments/practice/machine"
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
	Shapes:   []any{taskView{}},
	Code:     code,
}

// code offers the whole program that is nearest to the task, folded so as not to give the answer away.
func code(values param.Values) []lab.Excerpt {
	nearest := map[string]string{"offsets": "calls", "divisor": "divisor", "grid": "instanceid"}[values.Text("task")]
	examples := lab.Examples(cmp.Or(nearest, "asteroids"))
	return []lab.Excerpt{examples[0].Folded().Always(), examples[1].Folded().Always()}
}

func taskIDs() (ids []string) {
	for _, task := range tasks {
		ids = append(ids, task.id)
	}
	return ids
}

// taskView is what the page shows of a task.
type taskView struct {
	Task string
	// Names are those that the task provides.
	Names []string
	// Shader is the task's vertex shader, or "" if that is for the reader to write.
	Shader string
	// Verdict is nil until a text is handed in.
	Verdict *Verdict
}

func build(stage *lab.Stage) (*lab.Drawing, error) {
	gl := stage.GL
	task := tasks[slices.Index(taskIDs(), stage.Values.Text("task"))]
	painter := &painter{gl: gl}

	// The inspector is for the reader's half. Its shader editor must reach neither the
	// checks nor the goal.
	hooks := gl.Hooks
	gl.Hooks = webgl.Hooks{}
	last := review(stage, task)
	goal, _ := task.run(nil, 0)
	err := goal.Build(gl, painter.link)
	gl.Hooks = hooks
	if err != nil {
		return nil, err
	}

	mine := &replay{reviewed: last, task: task, painter: painter}
	mine.build()
	view := taskView{Task: task.id, Names: goal.listed}
	if !task.takesShader {
		view.Shader = goal.program.Shader.Source
	}

	// An answer that breaks off is painted over, and the frame begun again with the one before it.
	var atStart webgl.Counters
	begin := func(frame *lab.Frame) {
		for rewound := false; !rewound; rewound = mine.send((*machine.Machine).Rewind) {
			gl.Counters = atStart
			render.ClearFlat(gl)
			gl.Enable(webgl.DEPTH_TEST)
			painter.fit(viewHalf(gl, frame, 0))
			goal.Rewind(gl)
			goal.Play(gl)
			viewHalf(gl, frame, 1)
		}
	}
	return &lab.Drawing{
		Backdrop: func(frame *lab.Frame) {
			atStart = gl.Counters
			begin(frame)
		},
		Draw: func(frame *lab.Frame) {
			for !mine.send((*machine.Machine).Play) {
				begin(frame)
			}
		},
		Describe: func(*lab.Frame) lab.Description {
			view.Verdict = last.verdict
			return lab.Description{Copies: &mine.copies, Detail: view}
		},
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
