package player

import (
	"instancinglab/internal/inspect"
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
)

// The selection lives in the settings, so that a link carries it.

func isSameSelection(a, b param.Values) bool {
	return a["draw"] == b["draw"] && a["instance"] == b["instance"] && a["vertex"] == b["vertex"]
}

// changesFor are the settings that stand for a selection, or for none.
func changesFor(selection *inspect.Selection) []Change {
	if selection == nil {
		return []Change{{Key: "draw", Unset: true}, {Key: "instance", Unset: true}, {Key: "vertex", Unset: true}}
	}
	draw := number("draw", float64(selection.Draw))
	draw.Unset = selection.Draw == 0
	return []Change{draw, number("instance", float64(selection.Instance)), number("vertex", float64(selection.Vertex))}
}

// followSelection hands the settings to the inspector, and reports whether it had to be opened or closed.
// Either way the scene is then built again: to record its real set-up calls, or to be rid of what
// the inspector adds to the shaders.
func (p *Player) followSelection() (changed bool) {
	i, experiment, values := &p.inspection, p.settings.experiment, p.settings.values
	selection := lab.SelectionIn(values)
	// The inspector follows WebGL's calls alone, and must not slow a job down.
	open := (i.isAsked || selection != nil) && !experiment.WebGPU && experiment.Job == nil && !experiment.OwnsSelection
	if changed = open != (i.inspector != nil); changed {
		// The guard carries on, so that a click finds the picture that was clicked on.
		i.inspector, p.drawing = nil, nil
		if open {
			i.inspector = inspect.New(&p.own().shaders)
		}
	}
	if open {
		i.inspector.Select(selection)
		i.inspector.UpTo, i.inspector.ReadsFirst = values.On("upto"), values.Text("panel") == "diagram"
	}
	return changed
}
