package obj

import "math"

// vector is in float64 because survey and CAD models sit millions of units
// from the origin, where a float32 has lost their detail.
type vector [3]float64

func (v vector) plus(w vector) vector {
	return vector{v[0] + w[0], v[1] + w[1], v[2] + w[2]}
}

func (v vector) minus(w vector) vector {
	return vector{v[0] - w[0], v[1] - w[1], v[2] - w[2]}
}

func (v vector) times(factor float64) vector {
	return vector{v[0] * factor, v[1] * factor, v[2] * factor}
}

func (v vector) dot(w vector) float64 {
	return v[0]*w[0] + v[1]*w[1] + v[2]*w[2]
}

func (v vector) cross(w vector) vector {
	return vector{v[1]*w[2] - v[2]*w[1], v[2]*w[0] - v[0]*w[2], v[0]*w[1] - v[1]*w[0]}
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
	return [3]float32{float32(v[0]), float32(v[1]), float32(v[2])}
}

func widen(v [3]float32) vector {
	return vector{float64(v[0]), float64(v[1]), float64(v[2])}
}
