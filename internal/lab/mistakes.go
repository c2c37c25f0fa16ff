package lab

var mistakes = &Experiment{ID: "mistakes", Settings: calls.Settings, Build: buildCalls}
