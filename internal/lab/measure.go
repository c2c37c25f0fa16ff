package lab

import (
	"maps"

	"instancinglab/internal/param"
)

// measuring shows the scene that a run will time. The run itself is a job of the
// player's, which draws through a Bench.
var measuring = &Experiment{
	ID: "measure",
	Settings: []param.Setting{
		choice("view", param.More, param.Redraw, "overview", "inside", "top"),
		// One size for all counts, so that twice the rocks are twice the work.
		{Key: "size", Kind: param.Number, Default: "3", Min: 0.05, Max: 20, Step: 0.01, Log: true, Place: param.More},
		shapeSetting,
		{Key: "seconds", Kind: param.Integer, Default: "30", Min: 5, Max: 120, Step: 5, Place: param.More},
		{Key: "radius", Kind: param.Number, Default: "150", Min: 20, Max: 500},
		{Key: "spread", Kind: param.Number, Default: "25", Min: 0, Max: 100},
		{Key: "seed", Kind: param.Integer, Default: "1", Max: 1<<32 - 1},
	},
	Build:      buildMeasuring,
	TakesModel: true,
}

// measuredValues adds to this experiment's settings those that the belt needs
// and a run holds fixed.
func measuredValues(values param.Values, detail int) param.Values {
	values = maps.Clone(values)
	values["method"], values["motion"] = param.Value{Text: "attributes"}, param.Value{Text: "static"}
	values["detail"], values["zoom"] = param.Value{Number: float64(detail)}, param.Value{Number: 1}
	return values
}

func buildMeasuring(stage *Stage) (*Scene, error) {
	shown := measuredValues(stage.Values, 80)
	shown["backdrop"] = param.Value{Text: "on"}
	belt, err := buildPaths(&Stage{GL: stage.GL, Values: shown, Model: stage.Model})
	if err != nil {
		return nil, err
	}
	// There is no count for the guard to lower, so the picture has to be light.
	count := belt.Probe * min(batchesOf(belt.Probe, 32), 8)
	var picture Frame
	return &Scene{
		Prepare: func(frame *Frame, more func() bool) (float64, error) {
			maps.Copy(shown, frame.Values)
			picture = *frame
			picture.Values, picture.Count, picture.Heading = shown, count, count
			return belt.Prepare(&picture, more)
		},
		Backdrop: func(*Frame) { belt.Backdrop(&picture) },
		Draw:     func(*Frame) { belt.Draw(&picture) },
	}, nil
}
