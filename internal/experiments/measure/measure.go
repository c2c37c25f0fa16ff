// Package measure times the data paths on the reader's device.
package measure

import (
	"maps"
	"math"

	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/experiments/measure/timing"
	"instancinglab/internal/experiments/paths"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
)

// Experiment shows the belt that a run will time. The run itself is its job.
var Experiment = &lab.Experiment{
	ID:    "measure",
	Group: lab.Measuring,
	Settings: append([]param.Setting{
		// What the reader has to draw. A run times its own ladder of counts, and is read at this one.
		lab.Count(50_000, 1_000_000),
		belt.View(param.More, param.Redraw),
		// One size for all counts, so that twice the rocks are twice the work.
		{Key: "size", Kind: param.Number, Default: "3", Min: 0.05, Max: 20, Step: 0.01, Log: true, Place: param.More},
		belt.Shape,
		{Key: "seconds", Kind: param.Integer, Default: "30", Min: 5, Max: timing.LongestSeconds, Step: 5, Place: param.More},
	}, lab.Shared(belt.Radius, belt.Spread, belt.Seed)...),
	Build:      build,
	TakesModel: true,
	Job:        newJob,
	Shapes:     []any{Outcome{}, timing.Progress{}},
}

// measuredValues adds to this experiment's settings those that the belt needs
// and a run holds fixed.
func measuredValues(values param.Values, detail int) param.Values {
	values = maps.Clone(values)
	values["method"], values["motion"] = param.Value{Text: "attributes"}, param.Value{Text: "static"}
	values["detail"], values["zoom"] = param.Value{Number: float64(detail)}, param.Value{Number: 1}
	return values
}

func build(stage *lab.Stage) (*lab.Drawing, error) {
	shown := measuredValues(stage.Values, 80)
	shown["backdrop"] = param.Value{Text: "on"}
	ring, err := paths.Experiment.Build(&lab.Stage{GL: stage.GL, Values: shown, Model: stage.Model})
	if err != nil {
		return nil, err
	}
	// The guard must not lower the reader's count, so the picture is light whatever that is.
	count := ring.Probe * min((ring.Probe+31)/32, 8)
	var picture lab.Frame
	return &lab.Drawing{
		Probe: math.MaxInt32,
		Work:  func(*lab.Frame) float64 { return 1 },
		Prepare: func(frame *lab.Frame, more func() bool) (float64, error) {
			maps.Copy(shown, frame.Values)
			picture = *frame
			picture.Values, picture.Count, picture.Target = shown, min(count, frame.Count), min(count, frame.Count)
			return ring.Prepare(&picture, more)
		},
		Backdrop: func(*lab.Frame) { ring.Backdrop(&picture) },
		Draw:     func(*lab.Frame) { ring.Draw(&picture) },
	}, nil
}
