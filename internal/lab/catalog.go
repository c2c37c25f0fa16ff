package lab

import (
	"slices"

	"instancinglab/internal/inspect"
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
	return []param.Setting{
		{Key: "exp", Kind: param.Choice, Default: c.Landing.ID, Choices: ids, Effect: param.Rebuild},
		{Key: "lang", Kind: param.Choice, Default: "en", Choices: []string{"zh", "en"}, Tagged: true},
		Choice("theme", param.NoControl, param.Redraw, "auto", "light", "dark"),
		Choice("ui", param.NoControl, param.Redraw, "full", "compact", "canvas"),
		Choice("start", param.NoControl, param.Redraw, "auto", "click"),
		Choice("code", param.NoControl, param.Redraw, string(inspect.CPP), string(inspect.WebGL), string(inspect.Go)),
		{Key: "controls", Kind: param.List},
		{Key: "panel", Kind: param.Choice, Choices: []string{"code", "diagram", "calls", "array", "fetch", "shaders"}},
		Toggle("figures", param.NoControl, param.Redraw, "on"),
		{Key: "time", Kind: param.Number, Max: 1e7},
		Toggle("aa", param.More, param.Rebuild, "on"),
		Toggle("guard", param.More, param.Redraw, "on"),
	}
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
