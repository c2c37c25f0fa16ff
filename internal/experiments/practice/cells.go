package practice

import (
	"math"

	"instancinglab/internal/experiments/practice/script"
)

// strayInstance finds the first instance that the reader's shader puts in another cell than the goal's does, or makes another size.
func (c *offscreenRenderer) strayInstance(mine, goal *world) *script.Problem {
	origin, spacing := goal.program.Uniform("origin").Values, goal.program.Uniform("spacing").Values[0]
	found, wanted := c.landings(mine), c.landings(goal)
	cell := func(landed landing, axis int) float64 {
		// Adding zero turns -0 into 0.
		return math.Round(100*float64((landed.centre[axis]-origin[axis])/spacing))/100 + 0
	}
	for index := range min(len(found), len(wanted)) {
		column, row := cell(found[index], 0), cell(found[index], 1)
		rightColumn, rightRow := cell(wanted[index], 0), cell(wanted[index], 1)
		switch away := math.Abs(column-rightColumn) + math.Abs(row-rightRow); {
		case !(away < 1e6):
			return script.NewProblem(0, "lostInstance", "index", index)
		case away > 0.02:
			return script.NewProblem(0, "strayInstance", "index", index, "column", column, "row", row, "rightColumn", rightColumn, "rightRow", rightRow)
		}
		if share := float64(found[index].reach / wanted[index].reach); math.Abs(share-1) > 0.02 {
			return script.NewProblem(0, "wrongSize", "index", index, "found", math.Round(100*min(share, 1e6)))
		}
	}
	return nil
}

// landing is where the middle of an instance is on the screen, and how far from that its vertices reach.
type landing struct {
	centre [2]float32
	reach  float32
}

// landings are those of the instances of a run's one draw.
func (c *offscreenRenderer) landings(run *world) []landing {
	c.captured = []string{"gl_Position"}
	defer func() { c.captured = nil }()
	defer c.dropPrograms()
	defer run.Free(c.gl)
	draw := run.Draws[0]
	if draw.IndexType != 0 || run.Build(c.gl, c.link) != nil {
		return nil
	}
	positions := run.Positions(c.gl, draw)
	landings := make([]landing, draw.Sent)
	onScreen := func(vertex, axis int) float32 { return positions[4*vertex+axis] / positions[4*vertex+3] }
	for vertex := range len(positions) / 4 {
		for axis := range 2 {
			landings[vertex/draw.Count].centre[axis] += onScreen(vertex, axis) / float32(draw.Count)
		}
	}
	for vertex := range len(positions) / 4 {
		landed := &landings[vertex/draw.Count]
		away := math.Hypot(float64(onScreen(vertex, 0)-landed.centre[0]), float64(onScreen(vertex, 1)-landed.centre[1]))
		landed.reach = max(landed.reach, float32(away))
	}
	return landings
}
