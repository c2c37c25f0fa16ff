// Package experiments lists the Lab's experiments. Each is a package below this
// one, beside the kits that several share: belt and quads.
package experiments

import (
	"instancinglab/internal/experiments/asteroids"
	"instancinglab/internal/experiments/calls"
	"instancinglab/internal/experiments/divisor"
	"instancinglab/internal/experiments/forest"
	"instancinglab/internal/experiments/instanceid"
	"instancinglab/internal/experiments/matrix"
	"instancinglab/internal/experiments/measure"
	"instancinglab/internal/experiments/millions"
	"instancinglab/internal/experiments/mistakes"
	"instancinglab/internal/experiments/own"
	"instancinglab/internal/experiments/paths"
	"instancinglab/internal/experiments/practice"
	"instancinglab/internal/experiments/storage"
	"instancinglab/internal/lab"
)

// Catalog is what the Lab offers.
var Catalog = &lab.Catalog{
	Landing: asteroids.Experiment,
	Experiments: []*lab.Experiment{
		calls.Experiment,
		instanceid.Experiment,
		divisor.Experiment,
		matrix.Experiment,
		asteroids.Experiment,
		mistakes.Experiment,
		practice.Experiment,
		own.Experiment,
		paths.Experiment,
		millions.Experiment,
		storage.Experiment,
		forest.Experiment,
		measure.Experiment,
	},
}
