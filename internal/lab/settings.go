package lab

import "instancinglab/internal/param"

// Common are the settings of every experiment. The player and the page act on
// them.
func Common() []param.Setting {
	var ids []string
	for _, experiment := range Experiments {
		ids = append(ids, experiment.ID)
	}
	return []param.Setting{
		{Key: "exp", Kind: param.Choice, Default: Landing.ID, Choices: ids, Effect: param.Rebuild},
		{Key: "lang", Kind: param.Choice, Default: "en", Choices: []string{"zh", "en"}, Tagged: true},
		choice("theme", param.NoControl, param.Redraw, "auto", "light", "dark"),
		choice("ui", param.NoControl, param.Redraw, "full", "compact", "canvas"),
		choice("start", param.NoControl, param.Redraw, "auto", "click"),
		{Key: "controls", Kind: param.List},
		{Key: "time", Kind: param.Number, Max: 1e7},
		toggle("aa", param.More, param.Rebuild, "on"),
		toggle("guard", param.More, param.Redraw, "on"),
	}
}

// choice declares a choice whose default is the first.
func choice(key string, place param.Place, effect param.Effect, choices ...string) param.Setting {
	return param.Setting{Key: key, Kind: param.Choice, Default: choices[0], Choices: choices, Place: place, Effect: effect}
}

func toggle(key string, place param.Place, effect param.Effect, initial string) param.Setting {
	return param.Setting{Key: key, Kind: param.Switch, Default: initial, Place: place, Effect: effect}
}

func countSetting(initial, most float64) param.Setting {
	return param.Setting{
		Key: "count", Kind: param.Integer, Default: param.Format(initial),
		Min: 1, Max: most, Step: 1, Log: most > 1000, Place: param.Main,
	}
}

// loopOrInstanced is the method of the experiments that compare just these two.
var loopOrInstanced = choice("method", param.Main, param.Rebuild, "instanced", "loop")

// methodDefines gives a shader LOOP where the method is the loop.
func methodDefines(loop bool) []string {
	if loop {
		return []string{"LOOP"}
	}
	return nil
}
