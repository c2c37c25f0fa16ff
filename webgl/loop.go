package webgl

// A loop makes one or two calls for each object, and a call through syscall/js costs
// about ten times what WebGL itself does. So uniform2f and uniformMatrix4fv of a Counted
// uniform, drawArrays and drawElements reach the browser as WebAssembly imports, unless
// a hook wants to see them. Each is still one WebGL call, counted like any other.

// isDirect reports whether such a call may go that way now.
func (c *Context) isDirect() bool {
	hooks := &c.Hooks
	return c.imports != nil && hooks.Around == nil && (hooks.Watch == nil || hooks.SkipsLoop != nil && *hooks.SkipsLoop)
}
