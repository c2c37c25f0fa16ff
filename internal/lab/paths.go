package lab

var paths = &Experiment{ID: "paths", Settings: calls.Settings, Build: buildCalls}
