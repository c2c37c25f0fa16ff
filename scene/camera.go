package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// Camera is a perspective view.
type Camera struct {
	Eye, Target, Up mgl32.Vec3
	// Slope is the tangent of half the vertical field of view.
	Slope float32
	// Aspect is width over height.
	Aspect    float32
	Near, Far float32
}

// Axes are the view's unit directions in the world.
func (c Camera) Axes() (right, up, forward mgl32.Vec3) {
	forward = c.Target.Sub(c.Eye).Normalize()
	right = forward.Cross(c.Up).Normalize()
	return right, right.Cross(forward), forward
}

// ViewProjection takes world space to clip space.
func (c Camera) ViewProjection() mgl32.Mat4 {
	fieldOfView := 2 * float32(math.Atan(float64(c.Slope)))
	return mgl32.Perspective(fieldOfView, c.Aspect, c.Near, c.Far).Mul4(mgl32.LookAtV(c.Eye, c.Target, c.Up))
}

// View is a starting point for the camera.
type View int

// The views of a belt.
const (
	// Overview has the whole belt in frame, from a little above.
	Overview View = iota
	// Inside is the article's: just outside the ring, looking at the planet.
	Inside
	// Top looks straight down.
	Top
)

// Orbit moves a view round the origin.
type Orbit struct {
	// Yaw and Pitch are in degrees.
	Yaw, Pitch float32
	// Zoom divides the distance.
	Zoom float32
}

// Elevation is the view's own angle above the ring's plane, in degrees.
func (v View) Elevation() float32 {
	return [...]float32{Overview: 24, Inside: 0, Top: 90}[v]
}

const (
	narrowSlope  = 0.3       // about 33 degrees
	articleSlope = 0.4142136 // 45 degrees
)

// Camera places the eye for a view. It never enters the planet.
func (b Belt) Camera(view View, orbit Orbit, aspect float32) Camera {
	camera := Camera{Slope: articleSlope, Aspect: aspect}
	distance, drop, roll := b.Radius+5, float32(0), float32(0)
	if view != Inside {
		camera.Slope = narrowSlope
		if view == Overview {
			// A tilted ring looks less like a diagram. Perspective enlarges its
			// near side, so the camera aims a little low to centre it.
			roll, drop = 9, 0.085*b.Reach()
		}
		distance = b.distanceToFit(view.Elevation(), roll, drop, aspect)
	}
	distance = max(distance/orbit.Zoom, 1.5*b.PlanetRadius())
	turn := orientation(orbit.Yaw, mgl32.Clamp(view.Elevation()+orbit.Pitch, -90, 90), roll)
	camera.Up = turn.Col(1)
	camera.Target = camera.Up.Mul(-drop / orbit.Zoom)
	camera.Eye = camera.Target.Add(turn.Col(2).Mul(distance))
	return b.withDepthRange(camera)
}

// orientation's columns are right, up and backward.
func orientation(yaw, elevation, roll float32) mgl32.Mat3 {
	return mgl32.Rotate3DY(mgl32.DegToRad(yaw)).
		Mul3(mgl32.Rotate3DX(mgl32.DegToRad(-elevation))).
		Mul3(mgl32.Rotate3DZ(mgl32.DegToRad(-roll)))
}

// distanceToFit is the least distance that keeps the belt's rim in frame.
func (b Belt) distanceToFit(elevation, roll, drop, aspect float32) float32 {
	const samples = 64
	toView := orientation(0, elevation, roll).Transpose()
	reach := 1.02 * b.Reach()
	var distance float32
	for sample := range 2 * samples {
		sin, cos := sinCosTurns(float32(sample/2) / samples)
		height := flatness * b.Spread * float32(sample%2*2-1)
		point := toView.Mul3x1(mgl32.Vec3{reach * sin, height, reach * cos})
		distance = max(distance, point[2]+max(abs(point[0])/aspect, abs(point[1]+drop))/narrowSlope)
	}
	return distance
}

// FlyingCamera weaves along the ring, dipping through the rocks, with the
// planet to one side. Yaw moves it along the ring and pitch tips it.
func (b Belt) FlyingCamera(seconds float64, orbit Orbit, aspect float32) Camera {
	wave := func(period float64) float32 { return float32(math.Sin(2 * math.Pi * seconds / period)) }
	heading := orbit.Yaw - 25 + float32(math.Mod(2.5*seconds, 360))
	sin, cos := sinCosTurns(heading / 360)
	radius := b.Radius + 0.5*b.Spread*wave(47)
	height := b.Spread * (0.3 + 0.3*wave(31))
	turn := orientation(heading-24, mgl32.Clamp(5+orbit.Pitch, -80, 80), 8*wave(23))
	eye := mgl32.Vec3{radius * sin, height, radius * cos}
	return b.withDepthRange(Camera{
		Eye: eye, Target: eye.Sub(turn.Col(2).Mul(b.Radius)), Up: turn.Col(1),
		Slope: articleSlope / orbit.Zoom * 1.2, Aspect: aspect,
	})
}

// withDepthRange pushes the near plane out when nothing is close, which keeps
// enough depth precision to tell distant rocks apart.
func (b Belt) withDepthRange(camera Camera) Camera {
	eye := camera.Eye
	outward := abs(mgl32.Vec2{eye[0], eye[2]}.Len()-b.Radius) - math.Sqrt2*b.Spread
	clearance := min(max(outward, abs(eye[1])-flatness*b.Spread), eye.Len()-1.4*b.PlanetRadius())
	camera.Near = max(0.2, 0.25*clearance)
	camera.Far = eye.Len() + 3*b.Reach()
	return camera
}
