package millions

import (
	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/experiments/belt/lod"
	"instancinglab/internal/lab"
	"instancinglab/scene"
)

func (b *tunedBelt) levelCounts(rocks int) lod.Counts {
	plan, counts := &b.plan, lod.Counts{InBelt: rocks}
	for level := b.levels.finest; level < lod.Impostor; level++ {
		counts.Add(level, plan.Rocks(level))
	}
	// A rock that is fading from one level to the next is drawn as both, and counts as the first.
	counts.Add(lod.Impostor, plan.Submitted-plan.Dust-counts.Submitted)
	counts.Add(lod.Dust, plan.Dust)
	return counts
}

func (b *tunedBelt) report(frame *lab.Frame) lab.Description {
	plan, values, compact := &b.plan, frame.Values, b.instances.compact()
	report := lab.Description{
		Copies: new(plan.Submitted),
		Figures: []lab.Figure{
			lab.Counted("cellsDrawn", plan.Cells),
			lab.InBytes("bytesPerRock", b.instances.stride),
			lab.InBytes("instanceBuffer", frame.Count*b.instances.stride),
		},
		Detail: b.levelCounts(frame.Count),
	}
	note := func(applies bool, code string) {
		if applies {
			report.Notes = append(report.Notes, lab.Note{Code: code})
		}
	}
	if !compact && frame.Count == mostMatrices && values.Int("count") > mostMatrices {
		report.Notes = append(report.Notes, lab.Note{Code: "matrixCap", Urgent: true, Args: lab.Args{"count": mostMatrices}})
	}
	note(!compact && belt.Orbits(frame), "matricesStill")
	note(values.On("thin") && !values.On("impostors"), "thinNeedsPoints")
	note(values.On("frozen") && plan.Cells == scene.Cells, "nothingCulled")
	note(b.levels.ownModelSet, "ownRock")
	return report
}
