package model

import "math"

// Vector is in float64 because survey and CAD models sit millions of units
// from the origin, where a float32 has lost their detail. It is a struct because
// the compiler keeps those in registers, and arrays in memory.
type Vector struct{ X, Y, Z float64 }

// Plus is the sum.
func (v Vector) Plus(w Vector) Vector {
	return Vector{v.X + w.X, v.Y + w.Y, v.Z + w.Z}
}

// Minus is the difference.
func (v Vector) Minus(w Vector) Vector {
	return Vector{v.X - w.X, v.Y - w.Y, v.Z - w.Z}
}

// Times scales it.
func (v Vector) Times(factor float64) Vector {
	return Vector{v.X * factor, v.Y * factor, v.Z * factor}
}

// Dot is the dot product.
func (v Vector) Dot(w Vector) float64 {
	return v.X*w.X + v.Y*w.Y + v.Z*w.Z
}

// Cross is the cross product.
func (v Vector) Cross(w Vector) Vector {
	return Vector{v.Y*w.Z - v.Z*w.Y, v.Z*w.X - v.X*w.Z, v.X*w.Y - v.Y*w.X}
}

// smallestSquare keeps squared lengths clear of subnormals, whose roots are
// too coarse to scale by.
const smallestSquare = 1e-300

// Unit returns v at length 1, or zero if it has no direction.
func (v Vector) Unit() Vector {
	square := v.Dot(v)
	if square < smallestSquare {
		return Vector{}
	}
	return v.Times(1 / math.Sqrt(square))
}

// Float32 gives it as a buffer holds it.
func (v Vector) Float32() [3]float32 {
	return [3]float32{float32(v.X), float32(v.Y), float32(v.Z)}
}

func widen(v *[3]float32) Vector {
	return Vector{float64(v[0]), float64(v[1]), float64(v[2])}
}

// Fits reports whether a float32 can hold a value, so that no later product
// overflows. NaN does not fit.
func Fits(value float64) bool { return math.Abs(value) <= math.MaxFloat32 }
