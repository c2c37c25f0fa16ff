package webgl

// GetParameter is getParameter for a number or a boolean (as 0 or 1). A lost
// context gives 0.
func (c *Context) GetParameter(name Enum) int {
	return int(c.call("getParameter", enum(name)).number)
}

// GetParameterText is getParameter for a string.
func (c *Context) GetParameterText(name Enum) string {
	return c.call("getParameter", enum(name)).text
}

// GetExtension turns an extension on and reports whether it exists. A restored
// context has to be asked again.
func (c *Context) GetExtension(name string) bool {
	return c.call("getExtension", text(name)).native != nil
}

// GetError is getError; 0 means none. It waits for the browser's GPU process.
func (c *Context) GetError() Enum { return Enum(c.call("getError").number) }

// IsContextLost is isContextLost.
func (c *Context) IsContextLost() bool { return c.call("isContextLost").number != 0 }

// Flush is flush.
func (c *Context) Flush() { c.call("flush") }

// FenceSync is fenceSync, with its only legal arguments.
func (c *Context) FenceSync(label string) Sync {
	return Sync{c.own("fenceSync", "Sync", label, enum(SYNC_GPU_COMMANDS_COMPLETE), integer(0))}
}

// Signaled reports whether the GPU has passed the fence. The answer changes
// only between the browser's tasks, so waiting in a loop never ends.
func (c *Context) Signaled(fence Sync) bool {
	if fence.native == nil {
		return false
	}
	// Firefox warns after 100 polls without this bit, although the fence was flushed.
	const flushCommandsBit = 1
	status := Enum(c.call("clientWaitSync", object(fence.Object), integer(flushCommandsBit), integer(0)).number)
	return status == ALREADY_SIGNALED || status == CONDITION_SATISFIED
}

// CreateQuery is createQuery.
func (c *Context) CreateQuery(label string) Query {
	return Query{c.create("Query", label)}
}

// BeginQuery is beginQuery.
func (c *Context) BeginQuery(target Enum, query Query) {
	c.call("beginQuery", enum(target), object(query.Object))
}

// EndQuery is endQuery.
func (c *Context) EndQuery(target Enum) { c.call("endQuery", enum(target)) }

// GetQueryParameter is getQueryParameter, with a boolean as 0 or 1.
func (c *Context) GetQueryParameter(query Query, name Enum) float64 {
	return c.call("getQueryParameter", object(query.Object), enum(name)).number
}
