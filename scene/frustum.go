package scene

import "github.com/go-gl/mathgl/mgl32"

// Frustum is the four sides of a camera's view, as planes facing inward. They
// meet at the eye, so they also exclude what is behind it; the far plane always
// lies beyond the belt.
type Frustum struct {
	normals   [4]mgl32.Vec3
	distances [4]float32
}

// Frustum is what the camera sees.
func (c Camera) Frustum() Frustum {
	right, up, forward := c.Axes()
	var frustum Frustum
	for side, edge := range [4]struct {
		across mgl32.Vec3
		slope  float32
	}{{right, c.Slope * c.Aspect}, {right.Mul(-1), c.Slope * c.Aspect}, {up, c.Slope}, {up.Mul(-1), c.Slope}} {
		frustum.normals[side] = forward.Mul(edge.slope).Add(edge.across).Normalize()
		frustum.distances[side] = frustum.normals[side].Dot(c.Eye)
	}
	return frustum
}

// Touches reports whether anything within margin of the bounds may be in view.
func (f *Frustum) Touches(bounds *Bounds, margin float32) bool {
	for side, normal := range &f.normals {
		if normal.Dot(bounds.Centre)+bounds.Extent(normal)+margin < f.distances[side] {
			return false
		}
	}
	return true
}
