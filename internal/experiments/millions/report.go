package millions

import (
	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/experiments/millions/field"
	"instancinglab/internal/lab"
	"instancinglab/scene"
)

// levelCounts is what the page's bar of levels shows. Each rock submitted is in one level.
type levelCounts struct {
	InBelt, Submitted int
	// AsPoints are those that are a single vertex, and no instance of a mesh.
	AsPoints int
	Levels   []levelCount
}

type levelCount struct {
	Name  string
	Rocks int
	Color [3]float32
}

func (b *tunedBelt) levelCounts(rocks int) levelCounts {
	plan := &b.plan
	counts := levelCounts{InBelt: rocks, Submitted: plan.Submitted, AsPoints: plan.Submitted}
	add := func(level field.Level, rocks int) {
		counts.Levels = append(counts.Levels, levelCount{levelLooks[level].name, rocks, levelLooks[level].color})
	}
	for level := b.levels.finest; level < field.Impostor; level++ {
		add(level, plan.Rocks(level))
		counts.AsPoints -= plan.Rocks(level)
	}
	// An impostor that is fading into dust is drawn as both, and counts as the first.
	impostors := plan.Rocks(field.Impostor) + plan.Rocks(field.Speck) + plan.Rocks(field.SoftImpostor)
	add(field.Impostor, impostors)
	add(field.Dust, counts.AsPoints-impostors)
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
