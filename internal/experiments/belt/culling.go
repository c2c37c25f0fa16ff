package belt

import (
	"instancinglab/internal/lab"
	"instancinglab/internal/param"
	"instancinglab/internal/render"
	"instancinglab/scene"

	"github.com/go-gl/mathgl/mgl32"
)

// CullingSettings are those of a belt that is culled and drawn in levels.
var CullingSettings = lab.Shared([]param.Setting{
	lab.Toggle("tint", param.Main, param.Redraw, "off"),
	{Key: "fly", Kind: param.Switch, Default: "off", MovesWhen: "on", Effect: param.Reprobe, Place: param.Main},
	lab.Toggle("frozen", param.More, param.Reprobe, "off"),
	Motion(param.More, param.Reprobe),
}...)

// CamerasOf gives what the reader sees, and the camera for which cells and
// levels are chosen. They differ while the frustum is frozen: the reader then
// looks on from outside, and orbiting moves only the onlooker.
func CamerasOf(frame *lab.Frame) (space render.Space, chooser scene.Camera) {
	space = SpaceOf(frame)
	frozen, orbit := frame.Values.On("frozen"), OrbitOf(frame)
	chooser = space.Camera
	if frozen {
		onlooker := scene.Orbit{Yaw: orbit.Yaw + 55, Pitch: orbit.Pitch + 20, Zoom: 0.85 * orbit.Zoom}
		space.Camera = space.Belt.Camera(scene.Overview, onlooker, frame.Aspect())
		space.Camera.Near, space.Camera.Far = space.Camera.Near/4, 3*space.Camera.Far
		orbit = scene.Orbit{Zoom: 1}
		chooser = space.Belt.Camera(ViewOf(frame.Values), orbit, frame.Aspect())
	}
	if frame.Values.On("fly") {
		chooser = space.Belt.FlyingCamera(frame.Time, orbit, frame.Aspect())
	}
	if !frozen {
		space.Camera = chooser
	}
	return space, chooser
}

// FrustumEdges are pairs of points that outline a view, in the space of FrustumToWorld.
var FrustumEdges = [][3]float32{
	{}, {-1, -1, 1}, {}, {1, -1, 1}, {}, {1, 1, 1}, {}, {-1, 1, 1},
	{-1, -1, 1}, {1, -1, 1}, {1, -1, 1}, {1, 1, 1}, {1, 1, 1}, {-1, 1, 1}, {-1, 1, 1}, {-1, -1, 1},
}

// FrustumToWorld places the outline of a camera's view, as far as the belt's far side.
func FrustumToWorld(ring scene.Belt, camera scene.Camera) render.Matrix {
	right, up, forward := camera.Axes()
	depth := camera.Eye.Len() + ring.Reach()
	return mgl32.Mat4FromCols(
		right.Mul(depth*camera.Slope*camera.Aspect).Vec4(0), up.Mul(depth*camera.Slope).Vec4(0),
		forward.Mul(depth).Vec4(0), camera.Eye.Vec4(1),
	)
}
