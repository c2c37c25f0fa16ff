package lab

// Experiments are in the order in which the page offers them.
var Experiments = []*Experiment{
	calls,
	instanceID,
	divisor,
	asteroids,
	paths,
	millions,
	mistakes,
	measuring,
}

// Landing is the experiment shown when none is named.
var Landing = asteroids

// Find returns the experiment with the id, or nil.
func Find(id string) *Experiment {
	for _, experiment := range Experiments {
		if experiment.ID == id {
			return experiment
		}
	}
	return nil
}
