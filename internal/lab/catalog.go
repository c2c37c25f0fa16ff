package lab

import (
	"slices"

	"instancinglab/internal/inspect"
	"instancinglab/internal/listing"
	"instancinglab/internal/param"
)

// Catalog is the experiments that a player offers.
type Catalog struct {
	// Experiments are in the order of the course, so those of a group stand together.
	Experiments []*Experiment
	// Landing is the one shown when none is named.
	Landing *Experiment
}

// Find returns the experiment with the id, or nil.
func (c *Catalog) Find(id string) *Experiment {
	for _, experiment := range c.Experiments {
		if experiment.ID == id {
			return experiment
		}
	}
	return nil
}

// Common are the settings of every experiment. The player and the page act on
// them.
func (c *Catalog) Common() []param.Setting {
	var ids []string
	for _, experiment := range c.Experiments {
		ids = append(ids, experiment.ID)
	}
	return Shared([]param.Setting{
		{Key: "exp", Kind: param.Choice, Default: c.Landing.ID, Choices: ids, Effect: param.Rebuild},
		{Key: "lang", Kind: param.Choice, Default: "en", Choices: []string{"zh", "en"}, Tagged: true},
		Choice("theme", param.NoControl, param.Redraw, "auto", "light", "dark"),
		Choice("ui", param.NoControl, param.Redraw, "full", "compact", "canvas", "figure"),
		Choice("start", param.NoControl, param.Redraw, "auto", "click"),
		Choice("code", param.NoControl, param.Redraw, string(listing.CPP), string(listing.WebGL), string(listing.Go)),
		{Key: "controls", Kind: param.List},
		// Fetch selects an instance, which would hold the next experiment still.
		{Key: "panel", Kind: param.Choice, Choices: []string{"code", "timeline", "diagram", "array", "calls", "fetch", "shaders"}, Fleeting: "fetch"},
		selected("draw"), selected("instance"), selected("vertex"),
		{Key: "upto", Kind: param.Switch, Default: "off", Fleeting: param.AnyValue},
		Toggle("figures", param.NoControl, param.Redraw, "on"),
		{Key: "time", Kind: param.Number, Max: 1e7},
		Toggle("aa", param.More, param.Rebuild, "on"),
		Toggle("guard", param.More, param.Redraw, "on"),
	}...)
}

// selected declares one number of the selection, which is of one experiment's draws.
func selected(key string) param.Setting {
	return param.Setting{Key: key, Kind: param.Integer, Max: 1e9, Fleeting: param.AnyValue}
}

// SelectionIn is nil if none of its numbers is given. Any other that is absent is 0.
func SelectionIn(values param.Values) *inspect.Selection {
	if !values["draw"].Numeric && !values["instance"].Numeric && !values["vertex"].Numeric {
		return nil
	}
	return &inspect.Selection{Draw: values.Int("draw"), Instance: values.Int("instance"), Vertex: values.Int("vertex")}
}

// Settings has the first declaration of every key. A key has one role in all the
// experiments that declare it.
func (c *Catalog) Settings() []param.Setting {
	settings := c.Common()
	for _, experiment := range c.Experiments {
		for _, setting := range experiment.Settings {
			if !slices.ContainsFunc(settings, func(earlier param.Setting) bool { return earlier.Key == setting.Key }) {
				settings = append(settings, setting)
			}
		}
	}
	return settings
}
