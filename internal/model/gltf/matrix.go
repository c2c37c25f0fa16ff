package gltf

import (
	"math"

	"instancinglab/internal/model"
)

// matrix is an affine transform: where it takes each axis, and the origin.
type matrix struct{ x, y, z, origin model.Vector }

var identity = matrix{x: model.Vector{X: 1}, y: model.Vector{Y: 1}, z: model.Vector{Z: 1}}

func vectorOf(values []float64) model.Vector {
	return model.Vector{X: values[0], Y: values[1], Z: values[2]}
}

// matrixOf takes 16 numbers, a column at a time.
func matrixOf(values []float64) matrix {
	return matrix{vectorOf(values), vectorOf(values[4:]), vectorOf(values[8:]), vectorOf(values[12:])}
}

// compose scales, then turns by a quaternion of any length, then moves.
func compose(translation, rotation, scale []float64) matrix {
	axis, w := vectorOf(rotation), rotation[3]
	twice := 2 / (axis.Dot(axis) + w*w)
	if math.IsInf(twice, 0) {
		twice = 0
	}
	turn := func(v model.Vector) model.Vector {
		cross := axis.Cross(v)
		return v.Plus(cross.Times(w).Plus(axis.Cross(cross)).Times(twice))
	}
	return matrix{
		turn(model.Vector{X: scale[0]}), turn(model.Vector{Y: scale[1]}), turn(model.Vector{Z: scale[2]}), vectorOf(translation),
	}
}

func (m *matrix) direction(v model.Vector) model.Vector {
	return m.x.Times(v.X).Plus(m.y.Times(v.Y)).Plus(m.z.Times(v.Z))
}

func (m *matrix) point(v model.Vector) model.Vector { return m.direction(v).Plus(m.origin) }

// after gives the transform that applies first, and then m.
func (m *matrix) after(first *matrix) matrix {
	return matrix{m.direction(first.x), m.direction(first.y), m.direction(first.z), m.point(first.origin)}
}

// add blends another in.
func (m *matrix) add(other *matrix, weight float64) {
	m.x, m.y = m.x.Plus(other.x.Times(weight)), m.y.Plus(other.y.Times(weight))
	m.z, m.origin = m.z.Plus(other.z.Times(weight)), m.origin.Plus(other.origin.Times(weight))
}

func (m *matrix) mirrors() bool { return m.x.Cross(m.y).Dot(m.z) < 0 }

// forNormals is the inverse transpose, but for a positive factor. Unlike that,
// it exists for a matrix that flattens.
func (m *matrix) forNormals() matrix {
	sign := 1.0
	if m.mirrors() {
		sign = -1
	}
	return matrix{x: m.y.Cross(m.z).Times(sign), y: m.z.Cross(m.x).Times(sign), z: m.x.Cross(m.y).Times(sign)}
}

func fits(v model.Vector) bool { return model.Fits(v.X) && model.Fits(v.Y) && model.Fits(v.Z) }
