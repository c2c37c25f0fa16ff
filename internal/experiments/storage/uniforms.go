package storage

import (
	"unsafe"

	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/experiments/belt/lod"
	"instancinglab/internal/lab"
	"instancinglab/internal/render"
	"instancinglab/scene"
)

// uniforms is the struct Frame of shaders/storage/frame.wgsl, which explains its members.
type uniforms struct {
	viewProjection, skyProjection, frustumToWorld render.Matrix

	planes    [4][4]float32
	bandTurns [scene.Bands]float32
	tints     [5][4]float32

	eye            [3]float32
	size           float32
	chosenFrom     [3]float32
	rockPixels     float32
	right          [3]float32
	tumble         float32
	up             [3]float32
	focal          float32
	sun            [3]float32
	planetRadius   float32
	albedo         [3]float32
	reach          float32
	smallestPixels [3]float32
	rockArea       float32
	rockLight      [3]float32
	capacity       uint32

	ring, thinning, starSize [2]float32
	near, ballsFrom          float32

	samples                              [2]uint32
	samplesPerPixel, seed, count, finest uint32
	farFrom, opaqueLength                float32
}

func (u *uniforms) bytes() []byte { return unsafe.Slice((*byte)(unsafe.Pointer(u)), unsafe.Sizeof(*u)) }

// set fills in what every method needs of a frame.
func (u *uniforms) set(frame *lab.Frame) {
	space, chooser := belt.CamerasOf(frame)
	camera, ring, motion := space.Camera, space.Belt, belt.MotionOf(frame)
	u.viewProjection, u.skyProjection = projectionOf(camera), projectionOf(render.SkyCamera(camera))
	u.frustumToWorld, u.planes = belt.FrustumToWorld(ring, chooser), planesOf(chooser)
	u.bandTurns, u.tumble = motion.BandTurns, motion.Tumble
	finest := lod.Level(u.finest)
	for index, level := range [...]lod.Level{finest, finest + 1, finest + 2, lod.Impostor, lod.Dust} {
		copy(u.tints[index][:], lod.Looks[level].Color[:])
		u.tints[index][3] = float32(render.Bit(frame.Values.On("tint")))
	}

	width, height := float32(frame.Width), float32(frame.Height)
	u.eye, u.chosenFrom, u.size, u.sun = camera.Eye, chooser.Eye, space.Size, render.Sun
	u.right, u.up, _ = camera.Axes()
	u.rockPixels = scene.RockRadius * space.Size * height / chooser.Slope
	u.smallestPixels = smallestPixels(frame.Count)
	u.ring, u.near = [2]float32{ring.Radius, ring.Spread}, camera.Near
	u.planetRadius = float32(render.Bit(space.Backdrop)) * ring.PlanetRadius()
	u.starSize = [2]float32{render.StarPixels * frame.PixelRatio / width, render.StarPixels * frame.PixelRatio / height}
	u.seed, u.count = ring.Seed, uint32(frame.Count)

	u.samplesPerPixel = max(u.samplesPerPixel, 1)
	u.samples = [2]uint32{u.samplesPerPixel * uint32(frame.Width), u.samplesPerPixel * uint32(frame.Height)}
	u.focal = float32(u.samples[1]) / 2 / camera.Slope
}

// smallestPixels are the widths on screen below which each mesh gives way. A rock
// seen alone against the sky shows its outline, so the fewer there are, the later.
func smallestPixels(count int) [3]float32 {
	crowding := lod.Crowding(count)
	return [3]float32{64 + 48*crowding, 26 * crowding, 12}
}

// projectionOf gives a depth of 1 - near / distance. That is from 0 to 1, as WebGPU wants it,
// and the splat buffer's nearness turns into it with no more ado.
func projectionOf(camera scene.Camera) render.Matrix {
	matrix := render.Matrix(camera.ViewProjection())
	for column := 0; column < 16; column += 4 {
		matrix[column+2] = matrix[column+3]
	}
	matrix[14] -= camera.Near
	return matrix
}

// planesOf are the four sides of a view, facing inward.
func planesOf(camera scene.Camera) (planes [4][4]float32) {
	right, up, forward := camera.Axes()
	for side := range planes {
		across, slope := right, camera.Slope*camera.Aspect
		if side >= 2 {
			across, slope = up, camera.Slope
		}
		normal := forward.Mul(slope).Add(across.Mul(float32(1 - side%2*2))).Normalize()
		planes[side] = normal.Vec4(-normal.Dot(camera.Eye))
	}
	return planes
}
