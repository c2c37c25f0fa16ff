package lab

import "instancinglab/internal/param"

// Choice declares a choice whose default is the first.
//
//go:noinline
func Choice(key string, place param.Place, effect param.Effect, choices ...string) param.Setting {
	return param.Setting{Key: key, Kind: param.Choice, Default: choices[0], Choices: choices, Place: place, Effect: effect}
}

// Toggle declares a switch.
//
//go:noinline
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

// Method declares the ways to draw the experiment's picture, the default first.
func Method(methods ...string) param.Setting {
	setting := Choice(string(param.Method), param.Main, param.Rebuild, methods...)
	setting.Role = param.Method
	return setting
}
