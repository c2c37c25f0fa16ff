package lab

var measuring = &Experiment{ID: "measure", Settings: calls.Settings, Build: buildCalls}
