package render

import "instancinglab/webgl"

// Renderer is the GPU's name, as far as the browser tells.
func Renderer(gl *webgl.Context) string {
	name := gl.GetParameterText(webgl.RENDERER)
	// Firefox gives the real name there, and warns if the extension is asked for.
	if name == "WebKit WebGL" && gl.GetExtension("WEBGL_debug_renderer_info") {
		return gl.GetParameterText(webgl.UNMASKED_RENDERER_WEBGL)
	}
	return name
}
