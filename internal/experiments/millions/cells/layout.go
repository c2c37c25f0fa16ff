// Package cells divides the belt into cells: how rocks lie in the instance buffer, and
// which ranges of it a frame draws at which level. It has no GL in it.
package cells

import (
	"slices"

	"instancinglab/scene"
)

// Instance is a rock in 16 bytes.
type Instance struct {
	scene.Rock
	// Number is the rock's place in the belt's order. Thinning keeps the lowest.
	Number float32
}

// Layout puts a belt's rocks in a buffer cell by cell, with no gaps, so that
// neighbouring cells can share a draw.
type Layout struct {
	// starts has each cell's first element, and then the count.
	starts [scene.Cells + 1]int
}

// NewLayout lays out the first count rocks.
func NewLayout(count int) *Layout {
	layout := &Layout{}
	for cell := range scene.Cells {
		rocks := count / scene.Cells
		if scene.RockIndex(cell, rocks) < count {
			rocks++
		}
		layout.starts[cell+1] = layout.starts[cell] + rocks
	}
	return layout
}

// Count is the number of rocks.
func (l *Layout) Count() int { return l.starts[scene.Cells] }

// Instances fills the slice with the buffer's elements from first on.
func (l *Layout) Instances(belt scene.Belt, into []Instance, first int) {
	l.each(first, len(into), func(position, index int) {
		into[position] = Instance{belt.Rock(index), float32(index)}
	})
}

// Matrices is Instances for a buffer of mat4. The rock's number goes in the
// first column's last float, which a model matrix does not need.
func (l *Layout) Matrices(belt scene.Belt, into [][16]float32, first int) {
	l.each(first, len(into), func(position, index int) {
		into[position] = belt.Matrix(belt.Rock(index), &scene.Motion{})
		into[position][3] = float32(index)
	})
}

func (l *Layout) each(first, count int, visit func(position, index int)) {
	next, _ := slices.BinarySearch(l.starts[:], first+1)
	cell := next - 1
	for position := range count {
		for first+position >= l.starts[cell+1] {
			cell++
		}
		visit(position, scene.RockIndex(cell, first+position-l.starts[cell]))
	}
}
