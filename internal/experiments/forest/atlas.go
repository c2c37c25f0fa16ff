package forest

import (
	"instancinglab/internal/experiments/forest/woods"
	"instancinglab/internal/render"
	"instancinglab/webgl"
)

// The atlas is laid out as shaders/forest/views.glsl says.
const (
	viewsAround, viewsAbove = 16, 5
	views                   = viewsAround * viewsAbove
	tileWidth, tileHeight   = 64, 96
	// Smaller mipmaps would mix one picture with the next, or leaves with bark.
	mipLevels = 5
	leafSide  = 256
	// bakeTriangles is about the most that one step hands to the GPU.
	bakeTriangles = 400_000
)

// atlas is the textures that the GPU makes for itself: the leaves, and the impostors' pictures.
type atlas struct {
	painter, baker *program
	material       *render.Material
	screen         webgl.VertexArray

	texture     webgl.Texture
	framebuffer webgl.Framebuffer
	depth       webgl.Renderbuffer
	// baked counts pictures through every layer, and fence follows the last of them.
	baked int
	fence webgl.Sync
	done  bool
}

// fineness multiplies a tile's sides. A model has a sixth of the species' layers, and so room for larger ones.
func (f *forest) fineness() int { return 1 + render.Bit(f.own) }

// newLayers makes a texture array, and leaves it bound to its unit.
func newLayers(gl *webgl.Context, label string, unit, levels, width, height, layers int) webgl.Texture {
	texture := gl.CreateTexture(label)
	gl.ActiveTexture(unit)
	gl.BindTexture(webgl.TEXTURE_2D_ARRAY, texture)
	gl.TexStorage3D(webgl.TEXTURE_2D_ARRAY, levels, webgl.RGBA8, width, height, layers)
	gl.TexParameteri(webgl.TEXTURE_2D_ARRAY, webgl.TEXTURE_MIN_FILTER, webgl.LINEAR_MIPMAP_NEAREST)
	gl.ActiveTexture(0)
	return texture
}

// clampLayers keeps the pictures at one edge of a texture array from mixing with those at the other.
func clampLayers(gl *webgl.Context, unit int) {
	gl.ActiveTexture(unit)
	gl.TexParameteri(webgl.TEXTURE_2D_ARRAY, webgl.TEXTURE_WRAP_S, webgl.CLAMP_TO_EDGE)
	gl.TexParameteri(webgl.TEXTURE_2D_ARRAY, webgl.TEXTURE_WRAP_T, webgl.CLAMP_TO_EDGE)
	gl.ActiveTexture(0)
}

// finishLayers ends the drawing into a texture array.
func finishLayers(gl *webgl.Context, unit int) {
	gl.BindFramebuffer(webgl.Framebuffer{})
	gl.ActiveTexture(unit)
	gl.GenerateMipmap(webgl.TEXTURE_2D_ARRAY)
	gl.ActiveTexture(0)
}

// paintLeaves fills a layer for each kind of leaf, and one more with noise for the land.
func (f *forest) paintLeaves() {
	gl, a := f.gl, f.atlas
	leaves := newLayers(gl, "tree.leaves", leavesUnit, mipLevels, leafSide, leafSide, woods.Layers+1)
	a.framebuffer = gl.CreateFramebuffer("baking")
	gl.BindFramebuffer(a.framebuffer)
	gl.Viewport(0, 0, leafSide, leafSide)
	gl.UseProgram(a.painter.Program)
	gl.BindVertexArray(a.screen)
	for layer := range woods.Layers + 1 {
		gl.FramebufferTextureLayer(webgl.COLOR_ATTACHMENT0, leaves, layer)
		a.painter.set("layer", float32(layer))
		gl.DrawArrays(webgl.TRIANGLES, 0, render.QuadVertices)
	}
	finishLayers(gl, leavesUnit)
}

// bake draws the next pictures once the GPU has finished the last, so that a
// heavy model never holds it for long. It reports whether the atlas is whole.
func (f *forest) bake() bool {
	gl, a := f.gl, f.atlas
	if a.done || a.fence.Object != nil && !gl.Signaled(a.fence) {
		return a.done
	}
	gl.Delete(a.fence.Object)
	// The atlas is part of the build, whose draws are no frame's.
	counters, layers := gl.Counters, 2*woods.Layers
	if f.own {
		layers = 2
	}
	width, height := viewsAround*tileWidth*f.fineness(), viewsAbove*tileHeight*f.fineness()
	gl.BindFramebuffer(a.framebuffer)
	if a.baked == 0 {
		a.texture = newLayers(gl, "impostor.atlas", atlasUnit, mipLevels+f.fineness()-1, width, height, layers)
		clampLayers(gl, atlasUnit)
		a.depth = gl.CreateRenderbuffer("baking.depth")
		gl.BindRenderbuffer(a.depth)
		gl.RenderbufferStorage(webgl.DEPTH_COMPONENT24, width, height)
		gl.FramebufferRenderbuffer(webgl.DEPTH_ATTACHMENT, a.depth)
	}
	gl.Viewport(0, 0, width, height)
	a.material.Use(&render.Space{Camera: woods.Camera(0, anyOrbit, 1, 1)})
	gl.BindVertexArray(f.mesh.VertexArray)
	for left := max(bakeTriangles/f.triangles(), 1); left > 0 && a.baked < layers*views; {
		pictures := min(left, views-a.baked%views)
		f.bakePictures(a.baked/views, a.baked%views, pictures)
		a.baked, left = a.baked+pictures, left-pictures
	}
	if a.done = a.baked == layers*views; a.done {
		gl.Delete(a.framebuffer.Object)
		gl.Delete(a.depth.Object)
		finishLayers(gl, atlasUnit)
	} else {
		gl.BindFramebuffer(webgl.Framebuffer{})
		a.fence = gl.FenceSync("baking")
		gl.Flush()
	}
	gl.Counters = counters
	return a.done
}

// bakePictures draws into one layer. The even ones have colours, and the odd ones normals.
func (f *forest) bakePictures(layer, first, pictures int) {
	gl, a := f.gl, f.atlas
	if first == 0 {
		gl.FramebufferTextureLayer(webgl.COLOR_ATTACHMENT0, a.texture, layer)
		gl.ClearColor(0, 0, 0, 0)
		gl.Clear(webgl.COLOR_BUFFER_BIT | webgl.DEPTH_BUFFER_BIT)
	}
	a.baker.set("layer", float32(layer/2))
	a.baker.set("bakesNormals", float32(layer%2))
	gl.Uniform1i(a.baker.at("firstView"), first)
	for _, part := range f.partsOf(layer / 4) {
		if f.own {
			a.material.UsePart(part)
		}
		gl.DrawElementsInstanced(webgl.TRIANGLES, part.Count, f.mesh.IndexType, part.Offset, pictures)
	}
}
