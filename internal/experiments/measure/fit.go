package measure

import (
	"instancinglab/internal/experiments/measure/timing"
	"sort"
)

// Fit answers "what holds 60 frames a second at my count?" for one mesh. It covers
// every count, so that the reader can try another with no new run.
type Fit struct {
	// Holding are the methods that hold it at some count, the one that goes furthest first.
	Holding []Holding
	// Untimed are those that the run did not reach, which may hold it too.
	Untimed []string
	// Advice is what to try at a count that none holds: the text "measure.advice.<Advice>".
	Advice string
}

// Holding is a method that holds 60 frames a second up to a count.
type Holding struct {
	Method string
	UpTo   int
	// Counts above MeasuredTo are an estimate.
	MeasuredTo int
}

func fitOf(mesh timing.MeshResult) Fit {
	fit := Fit{Advice: "unmeasured"}
	for _, series := range mesh.Series {
		if len(series.Points) > 0 {
			fit.Advice = "unknown"
		} else {
			fit.Untimed = append(fit.Untimed, series.Method)
		}
		if upTo := series.Holds.Count; upTo != nil {
			fit.Holding = append(fit.Holding, Holding{series.Method, *upTo, series.Points[len(series.Points)-1].Count})
		}
	}
	sort.Slice(fit.Holding, func(a, b int) bool { return fit.Holding[a].UpTo > fit.Holding[b].UpTo })
	if mesh.Findings != nil {
		fit.Advice = mesh.Findings.Bottleneck
	}
	return fit
}
