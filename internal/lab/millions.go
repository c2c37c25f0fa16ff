package lab

var millions = &Experiment{ID: "millions", Settings: calls.Settings, Build: buildCalls}
