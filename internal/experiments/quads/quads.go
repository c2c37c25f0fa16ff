// Package quads is what the experiments with a grid of quads share.
package quads

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

// GridOf is the grid that a frame's quads stand on.
func GridOf(frame *lab.Frame) Grid { return NewGrid(frame.Target, frame.Width, frame.Height) }

// Offsets keeps a grid's offsets in a GPU buffer.
type Offsets struct {
	*render.Array[mgl32.Vec2]
	grid Grid
}

// NewOffsets makes an empty buffer.
func NewOffsets(gl *webgl.Context) *Offsets {
	return &Offsets{Array: render.NewArray[mgl32.Vec2](gl, "instanceVBO")}
}

// Prepare uploads those of the first count that are missing.
func (o *Offsets) Prepare(grid Grid, count int, more func() bool) (float64, error) {
	if grid != o.grid {
		o.grid = grid
		o.Forget()
	}
	return o.Fill(count, more, grid.Offsets)
}

// OffsetList keeps a grid's offsets in Go's memory, so that a loop is timed for its
// calls and not for its arithmetic.
type OffsetList struct {
	Offsets []mgl32.Vec2
	grid    Grid
}

// Prepare works out the offsets that the frame needs, if they are not there yet.
func (l *OffsetList) Prepare(frame *lab.Frame, _ func() bool) (float64, error) {
	if grid := GridOf(frame); grid != l.grid || len(l.Offsets) < frame.Count {
		l.grid, l.Offsets = grid, slices.Grow(l.Offsets[:0], frame.Count)[:frame.Count]
		grid.Offsets(l.Offsets, 0)
	}
	return 1, nil
}
