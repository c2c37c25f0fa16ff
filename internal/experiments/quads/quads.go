// Package quads is what the experiments with a grid of quads share.
package quads

import (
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
	return &Offsets{Array: render.NewArray[mgl32.Vec2](gl, "grid.offsets")}
}

// Prepare uploads those of the first count that are missing.
func (o *Offsets) Prepare(grid Grid, count int, more func() bool) (float64, error) {
	if grid != o.grid {
		o.grid = grid
		o.Forget()
	}
	return o.Fill(count, more, grid.Offsets)
}
