package woods

import (
	"math"

	"instancinglab/scene"
)

// Elevations are each view's angle above the ground, in degrees.
var Elevations = [...]float32{scene.Overview: 20, scene.Inside: 0, scene.Top: 90}

// Camera places the eye for a view of a forest of so many trees. It never goes
// under the ground.
func Camera(view scene.View, orbit scene.Orbit, count int, aspect float32) scene.Camera {
	const eyeLevel, slope = 1.8, 0.4142136
	radius, zoom, lens := Radius(count), float64(orbit.Zoom), 1.0
	angle := clamp(float64(Elevations[view]+orbit.Pitch), -90, 90) * math.Pi / 180
	// The eye circles the top of the knoll, and only tilts once it is down.
	raised := clamp(angle, 0, 2)
	var distance float64
	switch view {
	case scene.Inside:
		distance, lens = 2+45*raised, zoom
	case scene.Overview:
		distance = (60 + 0.5*radius) / zoom
	default:
		distance = (20 + radius) / slope / clamp(float64(aspect), 0, 1) / zoom
	}
	level := heading(float64(orbit.Yaw)/360, 0)
	eye := vector{0, Ground(0, 0) + eyeLevel, 0}.plus(distance*math.Cos(raised), level).plus(distance*math.Sin(raised), upward)
	ground := Ground(eye.x, eye.z)
	if view != scene.Inside {
		ground += 24
	}
	eye.y = clamp(eye.y, ground+eyeLevel, math.Inf(1))
	// From above, looking past the knoll brings the horizon into the picture. At
	// eye level, looking a little down brings in the valley.
	angle += [...]float64{scene.Overview: -0.1, scene.Inside: 0.05 / lens, scene.Top: 0}[view] * math.Cos(angle)
	sin, cos := math.Sin(angle), math.Cos(angle)
	return scene.Camera{
		Eye:    eye.narrow(),
		Target: eye.plus(-1000*cos, level).plus(-1000*sin, upward).narrow(),
		Up:     vector{0, cos, 0}.plus(-sin, level).narrow(),
		Slope:  float32(slope / lens), Aspect: aspect, Near: float32(0.4 + 0.05*(eye.y-ground)), Far: 60_000,
	}
}
