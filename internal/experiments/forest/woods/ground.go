// Package woods is the forest with no GL in it: the ground, the trees and their
// meshes, the cameras, and what is in view. Lengths are in metres, and y is up.
package woods

import "math"

// steepest is more than the ground's slope anywhere.
const steepest = 0.8

// wave runs smoothly from 1 to -1 and back in each whole turn. Unlike a sine it
// is the same on every GPU, and quick in WebAssembly.
func wave(turns float64) float64 {
	ramp := 2 * math.Abs(turns-math.Floor(turns)-0.5)
	return ramp*ramp*(6-4*ramp) - 1
}

// Ground is the height at a place: a knoll in the middle, among hills that rise
// with distance. shaders/forest/land.glsl has the same function.
func Ground(x, z float64) float64 {
	u, v := x+70*wave(z/830+0.3), z+70*wave(x/910+0.6)
	hills := 36*wave(u/1270+v/3100+0.13) + 27*wave(v/790-u/2300+0.02) + 11*wave(u/430+v/560+0.7) + 4*wave(u/250-v/210)
	away := x*x + z*z
	return (hills+22)*away/(away+9e4) + 150*away/(away+4e6) + 64*6e3/(away+6e3)
}

// daylight is 1 in the sun and 0 in the shadow of a hill, as in the shader.
func daylight(x, y, z float64) float64 {
	const sunX, sunZ, rise = -0.97, -0.24, 0.36
	clearance := rise - (Ground(x+70*sunX, z+70*sunZ)-y)/70
	return clamp(clearance*2.4, 0, 1)
}

// clamp avoids min and max, which WebAssembly calls as functions for floats.
func clamp(value, low, high float64) float64 {
	if value < low {
		return low
	}
	if value > high {
		return high
	}
	return value
}

// randomStream is a repeatable stream of random numbers.
type randomStream uint64

// next is uniform in [0, 1).
func (d *randomStream) next() float64 {
	*d += 0x9E3779B97F4A7C15
	bits := uint64(*d)
	bits = (bits ^ bits>>32) * 0xD6E8FEB86659FD93
	bits = (bits ^ bits>>32) * 0xD6E8FEB86659FD93
	return float64(bits>>40) / (1 << 24)
}

type vector struct{ x, y, z float64 }

func (v vector) plus(times float64, other vector) vector {
	return vector{v.x + times*other.x, v.y + times*other.y, v.z + times*other.z}
}

func (v vector) cross(other vector) vector {
	return vector{v.y*other.z - v.z*other.y, v.z*other.x - v.x*other.z, v.x*other.y - v.y*other.x}
}

func (v vector) dot(other vector) float64 { return v.x*other.x + v.y*other.y + v.z*other.z }

func (v vector) unit() vector { return vector{}.plus(1/math.Sqrt(v.dot(v)), v) }

func (v vector) narrow() [3]float32 { return [3]float32{float32(v.x), float32(v.y), float32(v.z)} }

func widen(v *[3]float32) vector { return vector{float64(v[0]), float64(v[1]), float64(v[2])} }

// heading is a level direction, turned from +z toward +x, plus some height.
func heading(turns, height float64) vector {
	return vector{math.Sin(2 * math.Pi * turns), height, math.Cos(2 * math.Pi * turns)}
}
