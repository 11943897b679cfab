mascon_native_module(_tracer tvla/mascon_tvla module.cpp replay.cpp)
