package lab

import "instancinglab/internal/param"

// Choice declares a choice whose default is the first.
func Choice(key string, place param.Place, effect param.Effect, choices ...string) param.Setting {
	return param.Setting{Key: key, Kind: param.Choice, Default: choices[0], Choices: choices, Place: place, Effect: effect}
}

// Toggle declares a switch.
func Toggle(key string, place param.Place, effect param.Effect, initial string) param.Setting {
	return param.Setting{Key: key, Kind: param.Switch, Default: initial, Place: place, Effect: effect}
}

// Count declares how many instances are drawn.
func Count(initial, most float64) param.Setting {
	return param.Setting{
		Key: string(param.Count), Role: param.Count, Kind: param.Integer, Default: param.Format(initial),
		Min: 1, Max: most, Step: 1, Log: most > 1000, Place: param.Main,
	}
}

// Loop is the method that makes a draw for each object. The timeline shows any other beside it.
const Loop = "loop"

// Method declares the ways to draw the experiment's picture, the default first.
func Method(methods ...string) param.Setting {
	setting := Choice(string(param.Method), param.Main, param.Rebuild, methods...)
	setting.Role = param.Method
	return Technique(setting)
}

// Technique marks a setting that the reader switches to compare costs.
func Technique(setting param.Setting) param.Setting {
	setting.Compared = true
	return setting
}

// Shared marks settings whose values carry over to the other experiments that share them.
func Shared(settings ...param.Setting) []param.Setting {
	for index := range settings {
		settings[index].Shared = true
	}
	return settings
}

// Rotate declares the switch for auto-rotation. A reader who turns it off wants it off everywhere.
func Rotate(place param.Place) param.Setting {
	return param.Setting{Key: string(param.Rotate), Role: param.Rotate, Kind: param.Switch, Default: "on", MovesWhen: "on", Shared: true, Place: place}
}
