// Balls on a triangle mesh in Jolt, behind the few C functions that ../src/jolt.rs calls.

// Jolt requires this header before its others.
#include <Jolt/Jolt.h>

#include <Jolt/Core/Factory.h>
#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/PhysicsSystem.h>
#include <Jolt/RegisterTypes.h>

#include <cstdint>
#include <optional>
#include <vector>

namespace {

constexpr JPH::ObjectLayer ground_layer = 0;
constexpr JPH::ObjectLayer ball_layer = 1;
constexpr JPH::uint layer_count = 2;
// In bytes: room for the contacts of a heap.
constexpr JPH::uint scratch_size = 256U << 20U;
constexpr JPH::uint pairs_a_body = 32;

}  // namespace

// The structs below are laid out as their namesakes in jolt.rs.
struct Material {
    float radius;
    float mass;
    float restitution;
    float friction;
};

struct Motion {
    JPH::Float3 position;
    JPH::Float3 velocity;
    JPH::Float3 spin;
};

struct Transform {
    JPH::Float3 position;
    JPH::Float4 rotation;
};

struct World {
    Material material{};
    JPH::BroadPhaseLayerInterfaceTable trees{layer_count, layer_count};
    JPH::ObjectLayerPairFilterTable pairs{layer_count};
    std::optional<JPH::ObjectVsBroadPhaseLayerFilterTable> filter;
    JPH::TempAllocatorImpl scratch{scratch_size};
    JPH::JobSystemSingleThreaded jobs{JPH::cMaxPhysicsJobs};
    JPH::RefConst<JPH::Shape> ground;
    std::optional<JPH::PhysicsSystem> system;
    std::vector<JPH::Body*> balls;
};

namespace {

void start_jolt_once() {
    if (JPH::Factory::sInstance == nullptr) {
        JPH::RegisterDefaultAllocator();
        JPH::Factory::sInstance = new JPH::Factory();
        JPH::RegisterTypes();
    }
}

JPH::Body* add(World& world, JPH::BodyCreationSettings body) {
    body.mRestitution = world.material.restitution;
    body.mFriction = world.material.friction;
    JPH::BodyInterface& bodies = world.system->GetBodyInterfaceNoLock();
    JPH::Body* made = bodies.CreateBody(body);
    bodies.AddBody(made->GetID(), JPH::EActivation::Activate);
    return made;
}

void add_ball(World& world, const Motion& start) {
    JPH::BodyCreationSettings body(new JPH::SphereShape(world.material.radius),
                                   JPH::RVec3(start.position), JPH::Quat::sIdentity(),
                                   JPH::EMotionType::Dynamic, ball_layer);
    body.mLinearVelocity = JPH::Vec3(start.velocity);
    body.mAngularVelocity = JPH::Vec3(start.spin);
    body.mMotionQuality = JPH::EMotionQuality::LinearCast;
    // The default cap, of 47 rad/s, is a roll of 1 m/s.
    body.mMaxAngularVelocity = 5000.0F;
    body.mLinearDamping = 0.0F;
    body.mAngularDamping = 0.0F;
    body.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
    body.mMassPropertiesOverride.mMass = world.material.mass;
    world.balls.push_back(add(world, body));
}

}  // namespace

extern "C" {

World* jolt_create(const Material* material, const JPH::Float3* vertices, std::size_t vertex_count,
                   const std::uint32_t* indices, std::size_t triangle_count) {
    start_jolt_once();
    auto* world = new World;
    world->material = *material;
    world->trees.MapObjectToBroadPhaseLayer(ground_layer, JPH::BroadPhaseLayer(ground_layer));
    world->trees.MapObjectToBroadPhaseLayer(ball_layer, JPH::BroadPhaseLayer(ball_layer));
    world->pairs.EnableCollision(ball_layer, ground_layer);
    world->pairs.EnableCollision(ball_layer, ball_layer);
    world->filter.emplace(world->trees, layer_count, world->pairs, layer_count);
    JPH::IndexedTriangleList triangles;
    for (std::size_t first = 0; first < 3 * triangle_count; first += 3) {
        triangles.emplace_back(indices[first], indices[first + 1], indices[first + 2], 0);
    }
    const JPH::VertexList corners(vertices, vertices + vertex_count);
    world->ground = JPH::MeshShapeSettings(corners, triangles).Create().Get();
    return world;
}

void jolt_destroy(World* world) { delete world; }

// Begins again with the ground and these balls, so that every round plays alike.
void jolt_reset(World* world, const Motion* starts, std::uint32_t count) {
    world->balls.clear();
    JPH::PhysicsSystem& system = world->system.emplace();
    const JPH::uint most_pairs = pairs_a_body * (count + 1);
    system.Init(count + 1, 0, most_pairs, most_pairs, world->trees, *world->filter, world->pairs);
    system.SetGravity(JPH::Vec3(0.0F, -9.80665F, 0.0F));
    // The defaults, of 2 cm each, are a golf ball's radius.
    JPH::PhysicsSettings settings;
    settings.mPenetrationSlop = 0.001F;
    settings.mSpeculativeContactDistance = 0.005F;
    system.SetPhysicsSettings(settings);
    add(*world, JPH::BodyCreationSettings(world->ground, JPH::RVec3::sZero(), JPH::Quat::sIdentity(),
                                          JPH::EMotionType::Static, ground_layer));
    for (std::uint32_t ball = 0; ball < count; ++ball) {
        add_ball(*world, starts[ball]);
    }
    system.OptimizeBroadPhase();
}

void jolt_motion(const World* world, std::size_t ball, Motion* motion) {
    const JPH::Body& body = *world->balls[ball];
    body.GetPosition().StoreFloat3(&motion->position);
    body.GetLinearVelocity().StoreFloat3(&motion->velocity);
    body.GetAngularVelocity().StoreFloat3(&motion->spin);
}

void jolt_transform(const World* world, std::size_t ball, Transform* transform) {
    const JPH::Body& body = *world->balls[ball];
    body.GetPosition().StoreFloat3(&transform->position);
    body.GetRotation().GetXYZW().StoreFloat4(&transform->rotation);
}

// Sets the force on a ball for the next step, and its angular damping.
void jolt_load(World* world, std::size_t ball, const JPH::Float3* force, float damping) {
    JPH::Body& body = *world->balls[ball];
    body.ResetForce();
    body.AddForce(JPH::Vec3(*force));
    body.GetMotionProperties()->SetAngularDamping(damping);
}

// Whether Jolt had room for all its contacts.
bool jolt_step(World* world, float seconds) {
    const auto errors = world->system->Update(seconds, 1, &world->scratch, &world->jobs);
    return errors == JPH::EPhysicsUpdateError::None;
}

bool jolt_is_settled(const World* world) {
    return world->system->GetNumActiveBodies(JPH::EBodyType::RigidBody) == 0;
}
}
