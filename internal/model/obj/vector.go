package obj

import "math"

// vector is in float64 because survey and CAD models sit millions of units
// from the origin, where a float32 has lost their detail. It is a struct because
// the compiler keeps those in registers, and arrays in memory.
type vector struct{ x, y, z float64 }

func (v vector) plus(w vector) vector {
	return vector{v.x + w.x, v.y + w.y, v.z + w.z}
}

func (v vector) minus(w vector) vector {
	return vector{v.x - w.x, v.y - w.y, v.z - w.z}
}

func (v vector) times(factor float64) vector {
	return vector{v.x * factor, v.y * factor, v.z * factor}
}

func (v vector) dot(w vector) float64 {
	return v.x*w.x + v.y*w.y + v.z*w.z
}

func (v vector) cross(w vector) vector {
	return vector{v.y*w.z - v.z*w.y, v.z*w.x - v.x*w.z, v.x*w.y - v.y*w.x}
}

// smallestSquare keeps squared lengths clear of subnormals, whose roots are
// too coarse to scale by.
const smallestSquare = 1e-300

// unit returns v at length 1, or zero if it has no direction.
func (v vector) unit() vector {
	square := v.dot(v)
	if square < smallestSquare {
		return vector{}
	}
	return v.times(1 / math.Sqrt(square))
}

func (v vector) narrow() [3]float32 {
	return [3]float32{float32(v.x), float32(v.y), float32(v.z)}
}

func widen(v *[3]float32) vector {
	return vector{float64(v[0]), float64(v[1]), float64(v[2])}
}
