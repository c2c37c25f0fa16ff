package model

import (
	"math"
	"strings"

	"instancinglab/scene"
)

// Reach is the distance of a model's farthest vertex: about that of the rock's.
const Reach = 1.25 * scene.RockRadius

// rotation holds the rows of a matrix.
type rotation [3]Vector

func (r *rotation) apply(v Vector) Vector { return Vector{r[0].Dot(v), r[1].Dot(v), r[2].Dot(v)} }

// turnFor brings an axis to +y, without mirroring.
func turnFor(up string) (turn rotation, known bool) {
	axis, reversed := strings.CutPrefix(strings.TrimPrefix(up, "+"), "-")
	switch axis {
	case "y":
		turn = rotation{{X: 1}, {Y: 1}, {Z: 1}}
	case "z":
		turn = rotation{{X: 1}, {Z: 1}, {Y: -1}}
	case "x":
		turn = rotation{{Y: -1}, {X: 1}, {Z: 1}}
	default:
		return turn, false
	}
	if reversed {
		turn[1], turn[2] = turn[1].Times(-1), turn[2].Times(-1)
	}
	return turn, true
}

// fit finds the centre of the box round the positions that faces use, and the
// scale that puts the farthest at Reach. It also sees whether any normal needs
// smoothing.
func (b *builder) fit() (smooths bool) {
	infinity := math.Inf(1)
	low, high := Vector{infinity, infinity, infinity}, Vector{-infinity, -infinity, -infinity}
	b.eachFace(0.2, func(f *Face) int {
		for index := range int(f.Count) {
			c := b.corner(f, index)
			if state := &b.states[c[PositionSlot]]; !state.used {
				state.used = true
				position := b.position(c)
				stretch(&low.X, &high.X, position.X)
				stretch(&low.Y, &high.Y, position.Y)
				stretch(&low.Z, &high.Z, position.Z)
			}
			smooths = smooths || f.Group != 0 && b.writtenNormal(c) == Vector{}
		}
		return int(f.Count)
	})
	b.centre = low.Plus(high).Times(0.5)

	radiusSquare := 0.0
	for index := range b.Positions.Length {
		offset := b.Positions.At(index).Minus(b.centre)
		if square := offset.Dot(offset); b.states[index+1].used && square > radiusSquare {
			radiusSquare = square
		}
		b.job.Advance(0, 1)
	}
	if radiusSquare < smallestSquare {
		b.job.Refuse(b.file, NoSize, "")
	}
	b.scale = Reach / math.Sqrt(radiusSquare)
	return smooths
}

// stretch avoids min and max, which WebAssembly calls as functions for floats.
func stretch(low, high *float64, value float64) {
	if value < *low {
		*low = value
	}
	if value > *high {
		*high = value
	}
}

// hasArea looks for one triangle that is more than a line, at the fitted size.
func (b *builder) hasArea() bool {
	const leastSquare = 1e-24
	for number := range b.Faces.Length {
		f := b.Faces.At(number)
		edge := func(index int) Vector {
			return b.position(b.corner(f, index)).Minus(*b.position(b.corner(f, 0))).Times(b.scale)
		}
		for index := 2; index < int(f.Count); index++ {
			if cross := edge(index - 1).Cross(edge(index)); cross.Dot(cross) > leastSquare {
				return true
			}
		}
		b.job.Advance(0, 2*int(f.Count))
	}
	return false
}
